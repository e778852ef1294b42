<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-miettes-heap">
    <comment>Ramasse-miettes scenario</comment>
    <comment xml:lang="fr">Scénario de Ramasse-miettes</comment>
    <comment xml:lang="vi">Kịch bản Ramasse-miettes</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.ramasse_miettes.Miettes"/>
    <glob pattern="*.heap"/>
  </mime-type>
</mime-info>
