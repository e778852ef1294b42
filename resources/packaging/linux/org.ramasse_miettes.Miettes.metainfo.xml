<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ramasse_miettes.Miettes</id>
  <!-- AppStream requires this. It covers this file alone, and says nothing of the product. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Ramasse-miettes</name>
  <summary>Step through garbage collectors</summary>
  <summary xml:lang="fr">Dérouler des ramasse-miettes pas à pas</summary>
  <summary xml:lang="vi">Xem từng bước của các bộ dọn rác</summary>
  <description>
    <p>Students and teachers run ten garbage collectors on a heap of their choice, forwards and backwards, compare their costs, practise predicting them, and export any step as a figure.</p>
    <p xml:lang="fr">Étudiants et enseignants déroulent dix ramasse-miettes sur le tas de leur choix, en avant et en arrière, comparent leurs coûts, s’exercent à les prédire, et exportent toute étape en figure.</p>
    <p xml:lang="vi">Sinh viên và giảng viên chạy mười bộ dọn rác trên heap tùy chọn, tiến và lùi từng bước, so sánh chi phí, luyện dự đoán, và xuất bất kỳ bước nào thành hình.</p>
  </description>
  <launchable type="desktop-id">org.ramasse_miettes.Miettes.desktop</launchable>
  <provides>
    <binary>miettes</binary>
    <binary>miettes-cli</binary>
    <mediatype>text/x-miettes-heap</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
