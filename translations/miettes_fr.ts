<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>--{option} cannot be “{value}”. Choose from: {choices}.</source>
        <translation>--{option} ne peut pas valoir «&#xa0;{value}&#xa0;». Choisissez parmi&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>{cause} “miettes-cli --help” lists the options.</source>
        <translation>{cause} «&#xa0;miettes-cli --help&#xa0;» donne la liste des options.</translation>
    </message>
    <message>
        <source>Give a command: run, trace, export, compare or list. “miettes-cli --help” explains them.</source>
        <translation>Donnez une commande&#xa0;: run, trace, export, compare ou list. «&#xa0;miettes-cli --help&#xa0;» les explique.</translation>
    </message>
    <message>
        <source>“{command}” does not take --{option}.</source>
        <translation>«&#xa0;{command}&#xa0;» n’accepte pas --{option}.</translation>
    </message>
    <message>
        <source>“{value}” is one argument too many.</source>
        <translation>«&#xa0;{value}&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>--{option} takes a whole number from {low} to {high}, not “{value}”.</source>
        <translation>--{option} attend un nombre entier de {low} à {high}, et non «&#xa0;{value}&#xa0;».</translation>
    </message>
    <message>
        <source>Give one input: a file, “-”, --lesson ID, --exercise SEED, --preset two-cycles or --preset random.</source>
        <translation>Donnez une seule entrée&#xa0;: un fichier, «&#xa0;-&#xa0;», --lesson ID, --exercise GRAINE, --preset two-cycles ou --preset random.</translation>
    </message>
    <message>
        <source>--{option} goes with {other}.</source>
        <translation>--{option} s’emploie avec {other}.</translation>
    </message>
    <message>
        <source>--option takes NAME=VALUE, such as heap=16, not “{value}”.</source>
        <translation>--option attend NOM=VALEUR, par exemple heap=16, et non «&#xa0;{value}&#xa0;».</translation>
    </message>
    <message>
        <source>Say where to export, as in “-o step.svg”.</source>
        <translation>Indiquez où exporter, par exemple «&#xa0;-o etape.svg&#xa0;».</translation>
    </message>
    <message>
        <source>--scale takes a number from 0.1 to 16, not “{value}”. For a larger image, use SVG or PDF.</source>
        <translation>--scale attend un nombre de 0,1 à 16, et non «&#xa0;{value}&#xa0;». Pour une image plus grande, utilisez SVG ou PDF.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Run a scenario and sum it up</source>
        <translation>Exécuter un scénario et le résumer</translation>
    </message>
    <message>
        <source>Print its steps</source>
        <translation>Afficher ses étapes</translation>
    </message>
    <message>
        <source>Write its steps as .svg, .png, .pdf, .html or .csv</source>
        <translation>Écrire ses étapes en .svg, .png, .pdf, .html ou .csv</translation>
    </message>
    <message>
        <source>Print its costs under every collector</source>
        <translation>Afficher ses coûts sous chaque ramasse-miettes</translation>
    </message>
    <message>
        <source>List the collectors, options and lessons</source>
        <translation>Lister les ramasse-miettes, les options et les leçons</translation>
    </message>
    <message>
        <source>INPUT is one of</source>
        <translation>INPUT est au choix</translation>
    </message>
    <message>
        <source>A .heap file, or standard input</source>
        <translation>Un fichier .heap, ou l’entrée standard</translation>
    </message>
    <message>
        <source>A lesson or a workload</source>
        <translation>Une leçon ou une charge de travail</translation>
    </message>
    <message>
        <source>The practice exercise with this seed</source>
        <translation>L’exercice qui a cette graine</translation>
    </message>
    <message>
        <source>The two cycles; takes --root N|none</source>
        <translation>Les deux cycles&#xa0;; accepte --root N|none</translation>
    </message>
    <message>
        <source>A random heap; takes --objects 8-32, --seed S and --root N|none</source>
        <translation>Un tas aléatoire&#xa0;; accepte --objects 8-32, --seed S et --root N|none</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Override the scenario&apos;s collector</source>
        <translation>Remplacer le ramasse-miettes du scénario</translation>
    </message>
    <message>
        <source>Override one of its options</source>
        <translation>Remplacer l’une de ses options</translation>
    </message>
    <message>
        <source>The steps to trace or export (all by default)</source>
        <translation>Les étapes à afficher ou à exporter (toutes par défaut)</translation>
    </message>
    <message>
        <source>How to print; csv is for trace and compare</source>
        <translation>La forme de la sortie&#xa0;; csv vaut pour trace et compare</translation>
    </message>
    <message>
        <source>The language of texts for people</source>
        <translation>La langue des textes destinés aux lecteurs</translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation>Afficher cette aide, ou la version</translation>
    </message>
    <message>
        <source>Options of export</source>
        <translation>Options de la commande export</translation>
    </message>
    <message>
        <source>Any of heading, graph, memory, lists, table, pseudocode, narration, legend</source>
        <translation>Au choix&#xa0;: heading, graph, memory, lists, table, pseudocode, narration, legend</translation>
    </message>
    <message>
        <source>The colours; print is black and white</source>
        <translation>Les couleurs&#xa0;; print est en noir et blanc</translation>
    </message>
    <message>
        <source>Pixels of a PNG for each pixel of the figure (2 by default)</source>
        <translation>Pixels du PNG par pixel de la figure (2 par défaut)</translation>
    </message>
    <message>
        <source>Leave the background out</source>
        <translation>Omettre le fond</translation>
    </message>
    <message>
        <source>Several steps to a page of PDF; takes --per-page N and --paper a4|letter</source>
        <translation>Plusieurs étapes par page de PDF&#xa0;; accepte --per-page N et --paper a4|letter</translation>
    </message>
    <message>
        <source>Questions, and their key in FILE-key.pdf; --variants N [--seed S] makes new heaps</source>
        <translation>Des questions, et leur corrigé dans FILE-key.pdf&#xa0;; --variants N [--seed S] crée de nouveaux tas</translation>
    </message>
    <message>
        <source>Plots of the run; --against ID adds a second collector</source>
        <translation>Les courbes de l’exécution&#xa0;; --against ID ajoute un second ramasse-miettes</translation>
    </message>
    <message>
        <source>Usage: miettes-cli COMMAND [INPUT] [OPTIONS]</source>
        <translation>Usage&#xa0;: miettes-cli COMMANDE [INPUT] [OPTIONS]</translation>
    </message>
    <message>
        <source>Exit status: 0 when the run was simulated, 2 for wrong input, 1 when a file cannot be read or written or memory runs out, 130 when interrupted.</source>
        <translation>Code de sortie&#xa0;: 0 si l’exécution a été simulée, 2 si l’entrée est incorrecte, 1 si un fichier ne peut être lu ou écrit ou si la mémoire manque, 130 en cas d’interruption.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Ramasse-miettes</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Dernière étape</translation>
    </message>
    <message>
        <source>Not freed</source>
        <translation>Non libérés</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>Libérés</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Inatteignables</translation>
    </message>
    <message>
        <source>Dangling</source>
        <translation>Pendants</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visités</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adresses</translation>
    </message>
    <message>
        <source>Collectors</source>
        <translation>Ramasse-miettes</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Charges de travail</translation>
    </message>
    <message>
        <source>--{option} has no effect with {other}.</source>
        <translation>--{option} est sans effet avec {other}.</translation>
    </message>
    <message>
        <source>--{option} is given as both “{first}” and “{second}”. Keep one.</source>
        <translation>--{option} reçoit à la fois «&#xa0;{first}&#xa0;» et «&#xa0;{second}&#xa0;». N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>--variants makes new heaps. Of the input, it keeps only the collector and the options other than the heap&apos;s size.</source>
        <translation>--variants crée de nouveaux tas. De l’entrée, il ne garde que le ramasse-miettes et les options autres que la taille du tas.</translation>
    </message>
    <message numerus="yes">
        <source>%n numbered image(s) from before remain among the new ones: {list}.</source>
        <translation>
            <numerusform>Une ancienne image numérotée reste parmi les nouvelles&#xa0;: {list}.</numerusform>
            <numerusform>%n anciennes images numérotées restent parmi les nouvelles&#xa0;: {list}.</numerusform>
        </translation>
    </message>
    <message>
        <source>In JSON or CSV steps, leave out the objects freed before the step</source>
        <translation>Dans les étapes en JSON ou CSV, omettre les objets libérés avant l’étape</translation>
    </message>
    <message>
        <source>The output would take about {count} MiB, past the limit of 1 GiB. To narrow it: {choices}.</source>
        <translation>La sortie ferait environ {count} Mio, au-delà de la limite de 1 Gio. Pour la réduire&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas, as French spreadsheets expect</source>
        <translation>CSV à points-virgules et virgules décimales, pour les tableurs en français</translation>
    </message>
    <message>
        <source>Awaits a collection</source>
        <translation>Attend une collecte</translation>
    </message>
    <message>
        <source>Leaks for good</source>
        <translation>Fuite définitive</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The spaces swap roles, and “scan” and “free” both start at the base of to-space, address {a}.</source>
        <translation>Les espaces échangent leurs rôles&#xa0;; «&#xa0;scan&#xa0;» et «&#xa0;free&#xa0;» partent tous deux du début de l’espace d’arrivée, à l’adresse {a}.</translation>
    </message>
    <message>
        <source>Which object is copied next?</source>
        <translation>Quel est le prochain objet copié&#xa0;?</translation>
    </message>
    <message>
        <source>{place} is the next reference that still points into from-space, at object {object}.</source>
        <translation>{place} est la prochaine référence qui pointe encore dans l’espace de départ, sur l’objet {object}.</translation>
    </message>
    <message>
        <source>{place} points at object {object} in from-space, so it is copied to address {a} and leaves a forwarding address.</source>
        <translation>{place} pointe dans l’espace de départ sur l’objet {object}, qui est donc copié à l’adresse {a} et laisse une adresse de renvoi.</translation>
    </message>
    <message>
        <source>Object {object} is already copied, so {place} just takes its forwarding address, {a}.</source>
        <translation>L’objet {object} est déjà copié&#xa0;: {place} prend simplement son adresse de renvoi, {a}.</translation>
    </message>
    <message>
        <source>Object {object} has no field left that points into from-space, so “scan” moves past it, to {a}.</source>
        <translation>Aucun champ de l’objet {object} ne pointe plus dans l’espace de départ&#xa0;: «&#xa0;scan&#xa0;» le dépasse et passe à {a}.</translation>
    </message>
    <message numerus="yes">
        <source>“scan” has met “free”, so from-space is given up at once, with object(s) {list}, never visited.</source>
        <translation>
            <numerusform>«&#xa0;scan&#xa0;» a rejoint «&#xa0;free&#xa0;»&#xa0;: l’espace de départ est abandonné d’un coup, avec l’objet {list}, jamais visité.</numerusform>
            <numerusform>«&#xa0;scan&#xa0;» a rejoint «&#xa0;free&#xa0;»&#xa0;: l’espace de départ est abandonné d’un coup, avec les objets {list}, jamais visités.</numerusform>
        </translation>
    </message>
    <message>
        <source>“scan” has met “free”, so from-space is given up at once; it held no garbage.</source>
        <translation>«&#xa0;scan&#xa0;» a rejoint «&#xa0;free&#xa0;»&#xa0;: l’espace de départ est abandonné d’un coup&#xa0;; il ne contenait aucun objet inatteignable.</translation>
    </message>
    <message>
        <source>collect:</source>
        <translation>collecter&#xa0;:</translation>
    </message>
    <message>
        <source>swap the spaces; scan = free = base</source>
        <translation>échanger les espaces&#xa0;; scan = free = début</translation>
    </message>
    <message>
        <source>forward each root</source>
        <translation>faire suivre chaque racine</translation>
    </message>
    <message>
        <source>while scan &lt; free:</source>
        <translation>tant que scan &lt; free&#xa0;:</translation>
    </message>
    <message>
        <source>forward each field at scan</source>
        <translation>faire suivre chaque champ en scan</translation>
    </message>
    <message>
        <source>move scan past the object</source>
        <translation>avancer scan après l’objet</translation>
    </message>
    <message>
        <source>give up from-space</source>
        <translation>abandonner l’espace de départ</translation>
    </message>
    <message>
        <source>resume the program</source>
        <translation>reprendre le programme</translation>
    </message>
    <message>
        <source>forward a reference:</source>
        <translation>faire suivre une référence&#xa0;:</translation>
    </message>
    <message>
        <source>if not yet copied: copy it to free</source>
        <translation>si pas encore copié&#xa0;: le copier vers free</translation>
    </message>
    <message>
        <source>otherwise: use its forwarding address</source>
        <translation>sinon&#xa0;: prendre son adresse de renvoi</translation>
    </message>
    <message>
        <source>Copying (Cheney)</source>
        <translation>Collecte par copie (Cheney)</translation>
    </message>
    <message>
        <source>Split the heap into two spaces and allocate in one. To collect, copy the targets of the roots into the other, then move “scan” along the copies, copying their targets to “free”, until the two meet. A forwarding address in each old copy ensures that a shared object is copied once.</source>
        <translation>Le tas est coupé en deux espaces, et l’on alloue dans l’un. Pour collecter, on copie dans l’autre les cibles des racines, puis «&#xa0;scan&#xa0;» parcourt les copies et copie leurs cibles en «&#xa0;free&#xa0;», jusqu’à ce que les deux se rejoignent. L’adresse de renvoi laissée dans chaque original garantit qu’un objet partagé n’est copié qu’une fois.</translation>
    </message>
    <message>
        <source>The work follows the live objects and their sizes. Garbage is never visited, so it costs nothing.</source>
        <translation>Le travail dépend des objets vivants et de leur taille. Les objets inatteignables ne sont jamais visités, et ne coûtent donc rien.</translation>
    </message>
    <message>
        <source>One pass both traces and compacts, with no stack. Allocating is just advancing a pointer.</source>
        <translation>Une seule passe parcourt et compacte à la fois, sans pile. Allouer revient à avancer un pointeur.</translation>
    </message>
    <message>
        <source>Only half of the heap is usable. The program pauses while every live object is copied, and long-lived ones are copied again at each collection.</source>
        <translation>Seule la moitié du tas est utilisable. Le programme s’arrête pendant la copie de tous les objets vivants, et ceux qui durent sont recopiés à chaque collecte.</translation>
    </message>
    <message>
        <source>not copied</source>
        <translation>non copié</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>copié</translation>
    </message>
    <message>
        <source>scanned</source>
        <translation>examiné</translation>
    </message>
    <message>
        <source>{place} now points at object {object}, so its count rises to {a}.</source>
        <translation>{place} pointe maintenant sur l’objet {object}, dont le compteur monte à {a}.</translation>
    </message>
    <message>
        <source>Object {object} loses the reference from {place}, so its count falls to {a}.</source>
        <translation>L’objet {object} perd la référence venant de {place}&#xa0;: son compteur descend à {a}.</translation>
    </message>
    <message>
        <source>Nothing points at object {object} any more, so it is freed at once.</source>
        <translation>Plus rien ne pointe sur l’objet {object}&#xa0;: il est libéré aussitôt.</translation>
    </message>
    <message>
        <source>Which object is freed next?</source>
        <translation>Quel est le prochain objet libéré&#xa0;?</translation>
    </message>
    <message>
        <source>Object {object} starts with a count of 0, so it is freed before the program runs.</source>
        <translation>L’objet {object} commence avec un compteur à 0&#xa0;: il est libéré avant que le programme s’exécute.</translation>
    </message>
    <message>
        <source>on a store:</source>
        <translation>à chaque écriture&#xa0;:</translation>
    </message>
    <message>
        <source>add 1 to the new target&apos;s count</source>
        <translation>ajouter 1 au compteur de la nouvelle cible</translation>
    </message>
    <message>
        <source>release the old target</source>
        <translation>relâcher l’ancienne cible</translation>
    </message>
    <message>
        <source>release an object:</source>
        <translation>relâcher un objet&#xa0;:</translation>
    </message>
    <message>
        <source>take 1 from its count</source>
        <translation>retirer 1 de son compteur</translation>
    </message>
    <message>
        <source>if the count is 0:</source>
        <translation>si le compteur vaut 0&#xa0;:</translation>
    </message>
    <message>
        <source>free it, and release its targets</source>
        <translation>le libérer, et relâcher ses cibles</translation>
    </message>
    <message>
        <source>Zero-count table</source>
        <translation>Compteurs à zéro</translation>
    </message>
    <message>
        <source>Object {object} is allocated at address {a}. Its count is 0, so it waits in the zero-count table.</source>
        <translation>L’objet {object} est alloué à l’adresse {a}. Son compteur vaut 0&#xa0;: il attend dans la table des compteurs à zéro.</translation>
    </message>
    <message>
        <source>{place} now points at object {other}; roots are not counted, so no count changes.</source>
        <translation>{place} pointe maintenant sur l’objet {other}&#xa0;; les racines ne sont pas comptées, donc aucun compteur ne change.</translation>
    </message>
    <message>
        <source>{place} is now null; roots are not counted, so no count changes.</source>
        <translation>{place} vaut maintenant null&#xa0;; les racines ne sont pas comptées, donc aucun compteur ne change.</translation>
    </message>
    <message>
        <source>Object {object} loses the reference from {place} and its count falls to 0. A root may hold it, so it waits in the table.</source>
        <translation>L’objet {object} perd la référence venant de {place} et son compteur tombe à 0. Une racine peut le tenir&#xa0;: il attend dans la table.</translation>
    </message>
    <message numerus="yes">
        <source>The roots are scanned: they hold object(s) {list}, which must stay whatever the count.</source>
        <translation>
            <numerusform>Les racines sont visitées&#xa0;: elles tiennent l’objet {list}, qui doit rester quel que soit son compteur.</numerusform>
            <numerusform>Les racines sont visitées&#xa0;: elles tiennent les objets {list}, qui doivent rester quel que soit leur compteur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The roots are scanned: they hold no object.</source>
        <translation>Les racines sont visitées&#xa0;: elles ne tiennent aucun objet.</translation>
    </message>
    <message>
        <source>Object {object} has a count of 0, but a root holds it, so it stays in the table.</source>
        <translation>L’objet {object} a un compteur à 0, mais une racine le tient&#xa0;: il reste dans la table.</translation>
    </message>
    <message>
        <source>Object {object} has a count of 0 and no root holds it, so it is freed.</source>
        <translation>L’objet {object} a un compteur à 0 et aucune racine ne le tient&#xa0;: il est libéré.</translation>
    </message>
    <message numerus="yes">
        <source>The collection is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>La collecte est finie&#xa0;: elle a libéré %n objet et en laisse {b} dans le tas.</numerusform>
            <numerusform>La collecte est finie&#xa0;: elle a libéré %n objets et en laisse {b} dans le tas.</numerusform>
        </translation>
    </message>
    <message>
        <source>on a store in a root: do nothing</source>
        <translation>écriture dans une racine&#xa0;: ne rien faire</translation>
    </message>
    <message>
        <source>on a store in a field:</source>
        <translation>écriture dans un champ&#xa0;:</translation>
    </message>
    <message>
        <source>take 1 from the old target&apos;s count</source>
        <translation>retirer 1 du compteur de l’ancienne cible</translation>
    </message>
    <message>
        <source>at 0: put it in the table</source>
        <translation>à 0&#xa0;: la mettre dans la table</translation>
    </message>
    <message>
        <source>note what the roots hold</source>
        <translation>noter ce que tiennent les racines</translation>
    </message>
    <message>
        <source>for each entry, by address:</source>
        <translation>pour chaque entrée, par adresse&#xa0;:</translation>
    </message>
    <message>
        <source>if a root holds it: leave it</source>
        <translation>si une racine la tient&#xa0;: la laisser</translation>
    </message>
    <message>
        <source>otherwise: free it</source>
        <translation>sinon&#xa0;: libérer</translation>
    </message>
    <message>
        <source>and each unheld target that falls to 0</source>
        <translation>et toute cible non tenue qui tombe à 0</translation>
    </message>
    <message>
        <source>Deferred counting</source>
        <translation>Comptage différé</translation>
    </message>
    <message>
        <source>Count only the references from fields. A count of 0 then proves nothing, so such objects wait in the zero-count table. A collection scans the roots and frees the entries that none of them holds.</source>
        <translation>On ne compte que les références venant des champs. Un compteur à 0 ne prouve alors plus rien, et ces objets attendent dans la table des compteurs à zéro. Une collecte visite les racines et libère les entrées qu’aucune ne tient.</translation>
    </message>
    <message>
        <source>A store in a root is free. A collection scans the roots and the table.</source>
        <translation>Une écriture dans une racine ne coûte rien. Une collecte visite les racines et la table.</translation>
    </message>
    <message>
        <source>Most stores are in stack variables, so most count updates disappear.</source>
        <translation>La plupart des écritures touchent des variables de pile&#xa0;: la plupart des mises à jour de compteurs disparaissent.</translation>
    </message>
    <message>
        <source>Memory no longer comes back at once, there are short pauses, and cycles still leak.</source>
        <translation>La mémoire ne revient plus aussitôt, il y a de courtes pauses, et les cycles fuient toujours.</translation>
    </message>
    <message>
        <source>held by a root</source>
        <translation>tenu par une racine</translation>
    </message>
    <message numerus="yes">
        <source>A cycle starts from the roots, so object(s) {list} turn(s) grey.</source>
        <translation>
            <numerusform>Un cycle de collecte part des racines&#xa0;: l’objet {list} devient gris.</numerusform>
            <numerusform>Un cycle de collecte part des racines&#xa0;: les objets {list} deviennent gris.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cycle starts, but no root points at an object, so nothing turns grey.</source>
        <translation>Un cycle de collecte commence, mais aucune racine ne pointe sur un objet&#xa0;: rien ne devient gris.</translation>
    </message>
    <message>
        <source>A cycle is already running, so nothing happens.</source>
        <translation>Un cycle de collecte est déjà en cours&#xa0;: il ne se passe rien.</translation>
    </message>
    <message>
        <source>No object turns black, and the cycle waits to be finished.</source>
        <translation>Aucun objet ne devient noir, et le cycle de collecte attend d’être achevé.</translation>
    </message>
    <message>
        <source>Which object turns black next?</source>
        <translation>Quel est le prochain objet à devenir noir&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was the first grey one, so it turns black, and its white target(s) {list} turn(s) grey.</source>
        <translation>
            <numerusform>L’objet {object} était le premier gris&#xa0;: il devient noir, et sa cible blanche {list} devient grise.</numerusform>
            <numerusform>L’objet {object} était le premier gris&#xa0;: il devient noir, et ses cibles blanches {list} deviennent grises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} was the first grey one, so it turns black; it has no white target.</source>
        <translation>L’objet {object} était le premier gris&#xa0;: il devient noir&#xa0;; il n’a aucune cible blanche.</translation>
    </message>
    <message>
        <source>Object {object} is allocated at address {a} during a cycle, so it is black from the start.</source>
        <translation>L’objet {object} est alloué à l’adresse {a} pendant un cycle de collecte&#xa0;: il naît noir.</translation>
    </message>
    <message>
        <source>{place} now points at white object {object}, so the insertion barrier turns it grey.</source>
        <translation>{place} pointe maintenant sur l’objet blanc {object}&#xa0;: la barrière d’insertion le rend gris.</translation>
    </message>
    <message>
        <source>{place} no longer points at white object {object}, so the deletion barrier turns it grey.</source>
        <translation>{place} ne pointe plus sur l’objet blanc {object}&#xa0;: la barrière de suppression le rend gris.</translation>
    </message>
    <message>
        <source>{place} now points at white object {other}, and no barrier tells the collector, which will not look there again.</source>
        <translation>{place} pointe maintenant sur l’objet blanc {other}, et aucune barrière ne prévient le ramasse-miettes, qui n’y regardera plus.</translation>
    </message>
    <message numerus="yes">
        <source>The cycle is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>Le cycle de collecte est fini&#xa0;: il a libéré %n objet et en laisse {b} dans le tas.</numerusform>
            <numerusform>Le cycle de collecte est fini&#xa0;: il a libéré %n objets et en laisse {b} dans le tas.</numerusform>
        </translation>
    </message>
    <message>
        <source>during a cycle:</source>
        <translation>pendant un cycle de collecte&#xa0;:</translation>
    </message>
    <message>
        <source>a store turns its new target grey</source>
        <translation>une écriture grise sa nouvelle cible</translation>
    </message>
    <message>
        <source>a store turns the old target grey</source>
        <translation>une écriture grise l’ancienne cible</translation>
    </message>
    <message>
        <source>a store tells the collector nothing</source>
        <translation>une écriture ne signale rien</translation>
    </message>
    <message>
        <source>a new object is black</source>
        <translation>un nouvel objet est noir</translation>
    </message>
    <message>
        <source>start: turn the roots&apos; targets grey</source>
        <translation>start&#xa0;: griser les cibles des racines</translation>
    </message>
    <message>
        <source>step:</source>
        <translation>step&#xa0;:</translation>
    </message>
    <message>
        <source>turn the first grey object black</source>
        <translation>noircir le premier objet gris</translation>
    </message>
    <message>
        <source>turn its white targets grey</source>
        <translation>griser ses cibles blanches</translation>
    </message>
    <message>
        <source>finish:</source>
        <translation>finish&#xa0;:</translation>
    </message>
    <message>
        <source>step until no object is grey</source>
        <translation>répéter step tant qu’un objet est gris</translation>
    </message>
    <message>
        <source>Incremental (tri-colour)</source>
        <translation>Incrémental (tricolore)</translation>
    </message>
    <message>
        <source>Mark a few objects at a time, between the program&apos;s statements. White objects are not reached yet, grey ones are reached but not scanned, and black ones are done. A write barrier stops the program from hiding a white object behind a black one: the insertion barrier turns the new target of a store grey, and the deletion barrier the old one.</source>
        <translation>On marque quelques objets à la fois, entre les instructions du programme. Les objets blancs ne sont pas encore atteints, les gris sont atteints mais pas visités, les noirs sont traités. Une barrière d’écriture empêche le programme de cacher un objet blanc derrière un noir&#xa0;: la barrière d’insertion grise la nouvelle cible d’une écriture, et la barrière de suppression l’ancienne.</translation>
    </message>
    <message>
        <source>The work of mark-sweep, spread over many short pauses, plus the barrier on every store during a cycle. In this model the sweep is still one pause.</source>
        <translation>Le travail du marquage et balayage, réparti en nombreuses pauses courtes, plus la barrière à chaque écriture pendant un cycle. Dans ce modèle, le balayage reste une seule pause.</translation>
    </message>
    <message>
        <source>The longest pause is shorter, which matters to interactive programs.</source>
        <translation>La plus longue pause est plus courte, ce qui compte pour les programmes interactifs.</translation>
    </message>
    <message>
        <source>Objects that die during a cycle may survive it as floating garbage. With no barrier, a live object can be freed.</source>
        <translation>Les objets qui meurent pendant un cycle peuvent lui survivre&#xa0;: ce sont des déchets flottants. Sans barrière, un objet vivant peut être libéré.</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>The program frees object {object}.</source>
        <translation>Le programme libère l’objet {object}.</translation>
    </message>
    <message>
        <source>The program frees object {object}, and the references that still point at it now dangle.</source>
        <translation>Le programme libère l’objet {object}, et les références qui pointent encore sur lui deviennent pendantes.</translation>
    </message>
    <message>
        <source>Freeing null does nothing.</source>
        <translation>Libérer null ne fait rien.</translation>
    </message>
    <message>
        <source>Double free: object {object} has already been freed. The run ends here.</source>
        <translation>Double libération&#xa0;: l’objet {object} a déjà été libéré. L’exécution s’arrête ici.</translation>
    </message>
    <message>
        <source>There is no collector: only “free” gives memory back.</source>
        <translation>Il n’y a pas de ramasse-miettes&#xa0;: seul «&#xa0;free&#xa0;» rend de la mémoire.</translation>
    </message>
    <message>
        <source>new: take the first block that fits</source>
        <translation>new&#xa0;: prendre le premier bloc assez grand</translation>
    </message>
    <message>
        <source>free:</source>
        <translation>free&#xa0;:</translation>
    </message>
    <message>
        <source>if null: do nothing</source>
        <translation>si null&#xa0;: ne rien faire</translation>
    </message>
    <message>
        <source>if already freed: fail</source>
        <translation>si déjà libéré&#xa0;: échouer</translation>
    </message>
    <message>
        <source>collect: do nothing</source>
        <translation>collect&#xa0;: ne rien faire</translation>
    </message>
    <message>
        <source>Manual (no collector)</source>
        <translation>Gestion manuelle</translation>
    </message>
    <message>
        <source>There is no collector. The program says “free” when it has finished with an object, as in C.</source>
        <translation>Il n’y a pas de ramasse-miettes. Le programme dit «&#xa0;free&#xa0;» quand il en a fini avec un objet, comme en C.</translation>
    </message>
    <message>
        <source>Nothing is traced or counted. The programmer must know who last uses each object.</source>
        <translation>Rien n’est parcouru ni compté. Le programmeur doit savoir qui utilise chaque objet en dernier.</translation>
    </message>
    <message>
        <source>There are no pauses and no overhead, and memory comes back exactly when the program says.</source>
        <translation>Il n’y a ni pause ni surcoût, et la mémoire revient exactement quand le programme le dit.</translation>
    </message>
    <message>
        <source>An object never freed is a leak. One freed too early leaves dangling references, which lead to a use after free or a double free. Collectors exist to prevent these mistakes.</source>
        <translation>Un objet jamais libéré est une fuite de mémoire. Un objet libéré trop tôt laisse des pointeurs pendants, qui mènent à un accès après libération ou à une double libération. Les ramasse-miettes existent pour éviter ces erreurs.</translation>
    </message>
    <message>
        <source>A root reaches object {object}, so it was marked and is kept.</source>
        <translation>Une racine atteint l’objet {object}&#xa0;: il a été marqué, et il est gardé.</translation>
    </message>
    <message>
        <source>Object {object} is marked, so it gets the next free address, {a}, as its forwarding address.</source>
        <translation>L’objet {object} est marqué&#xa0;: il reçoit la prochaine adresse libre, {a}, comme adresse de renvoi.</translation>
    </message>
    <message>
        <source>Object {object} was never marked, so it gets no forwarding address and is freed.</source>
        <translation>L’objet {object} n’a pas été marqué&#xa0;: il ne reçoit pas d’adresse de renvoi et il est libéré.</translation>
    </message>
    <message>
        <source>Object {object} holds no reference to update.</source>
        <translation>L’objet {object} ne contient aucune référence à mettre à jour.</translation>
    </message>
    <message>
        <source>Object {object} slides from address {b} down to its forwarding address, {a}.</source>
        <translation>L’objet {object} glisse de l’adresse {b} à son adresse de renvoi, {a}.</translation>
    </message>
    <message>
        <source>Object {object} is already at its forwarding address, {a}, so it stays.</source>
        <translation>L’objet {object} est déjà à son adresse de renvoi, {a}&#xa0;: il ne bouge pas.</translation>
    </message>
    <message>
        <source>for each object, by address:</source>
        <translation>pour chaque objet, par adresse&#xa0;:</translation>
    </message>
    <message>
        <source>if marked: give it the next address</source>
        <translation>si marqué&#xa0;: lui donner l’adresse suivante</translation>
    </message>
    <message>
        <source>update the roots</source>
        <translation>mettre à jour les racines</translation>
    </message>
    <message>
        <source>update the fields of each survivor</source>
        <translation>mettre à jour les champs des survivants</translation>
    </message>
    <message>
        <source>slide each survivor to its address</source>
        <translation>glisser chaque survivant à son adresse</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>Marquage et compactage</translation>
    </message>
    <message>
        <source>Mark, then make three passes (the Lisp 2 algorithm): compute each survivor&apos;s new address, update every root and field to these addresses, and slide the survivors down to address 0 in their old order.</source>
        <translation>On marque, puis on fait trois passes (l’algorithme Lisp 2)&#xa0;: calculer la nouvelle adresse de chaque survivant, mettre ces adresses dans les racines et les champs, puis faire glisser les survivants vers l’adresse 0 dans leur ordre d’origine.</translation>
    </message>
    <message>
        <source>Marking, one pass over all the objects, two over the survivors, and the moving of their cells. Each object needs a word for its forwarding address.</source>
        <translation>Le marquage, une passe sur tous les objets, deux sur les survivants, et le déplacement de leurs cellules. Chaque objet a besoin d’un mot pour son adresse de renvoi.</translation>
    </message>
    <message>
        <source>Free memory ends in one block, so there is no fragmentation and allocating is just advancing a pointer. Objects keep their order and end up close together.</source>
        <translation>La mémoire libre finit en un seul bloc&#xa0;: il n’y a pas de fragmentation, et allouer revient à avancer un pointeur. Les objets gardent leur ordre et se retrouvent proches.</translation>
    </message>
    <message>
        <source>The three passes make it the longest pause, and one dead object at a low address moves all those above it.</source>
        <translation>Les trois passes en font la pause la plus longue, et un seul objet mort à une adresse basse déplace tous ceux qui le suivent.</translation>
    </message>
    <message>
        <source>Full collection (mark-sweep)</source>
        <translation>Collecte complète (mark-sweep)</translation>
    </message>
    <message>
        <source>Start from the roots and mark every object that can be reached. Then sweep the heap in address order: free what has no mark, and clear the marks of the rest.</source>
        <translation>C’est le marquage et balayage. On part des racines et l’on marque tout objet atteignable. Puis on balaie le tas dans l’ordre des adresses&#xa0;: on libère ce qui n’a pas de marque, et l’on efface les marques du reste.</translation>
    </message>
    <message>
        <source>Marking visits each live object and each of its references once. The sweep visits every object, live or dead, so the pause grows with the heap.</source>
        <translation>Le marquage visite une fois chaque objet vivant et chacune de ses références. Le balayage visite tous les objets, vivants ou morts&#xa0;: la pause croît avec le tas.</translation>
    </message>
    <message>
        <source>It frees cycles, adds no work to a store, and needs one mark bit for each object and no count field. Objects never move.</source>
        <translation>Il libère les cycles, n’ajoute aucun travail aux écritures, et demande un bit de marque par objet, sans compteur. Les objets ne bougent jamais.</translation>
    </message>
    <message>
        <source>The program stops for the whole collection. Free memory is left in scattered holes (fragmentation), so a large object may not fit, and objects that are used together end up far apart (poor locality).</source>
        <translation>Le programme s’arrête pendant toute la collecte. La mémoire libre reste en trous épars (fragmentation), où un gros objet peut ne pas tenir, et des objets utilisés ensemble finissent éloignés (mauvaise localité).</translation>
    </message>
    <message>
        <source>From-set</source>
        <translation>Ensemble de départ</translation>
    </message>
    <message>
        <source>To-set</source>
        <translation>Ensemble d’arrivée</translation>
    </message>
    <message>
        <source>Free list</source>
        <translation>Blocs libres</translation>
    </message>
    <message>
        <source>Which object joins the to-set next?</source>
        <translation>Quel est le prochain objet à rejoindre l’ensemble d’arrivée&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is reached, so it changes colour and moves to the to-set; its target(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>L’objet {object} est atteint&#xa0;: il change de couleur et passe dans l’ensemble d’arrivée&#xa0;; sa cible {list} entre dans la liste de travail.</numerusform>
            <numerusform>L’objet {object} est atteint&#xa0;: il change de couleur et passe dans l’ensemble d’arrivée&#xa0;; ses cibles {list} entrent dans la liste de travail.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} is reached, so it changes colour and moves to the to-set; it leads to nothing new.</source>
        <translation>L’objet {object} est atteint&#xa0;: il change de couleur et passe dans l’ensemble d’arrivée&#xa0;; il ne mène à rien de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>Only garbage is left in the from-set, so object(s) {list} join(s) the free list at once, with no sweep.</source>
        <translation>
            <numerusform>L’ensemble de départ ne contient plus que des objets inatteignables&#xa0;: l’objet {list} rejoint d’un coup la liste de blocs libres, sans balayage.</numerusform>
            <numerusform>L’ensemble de départ ne contient plus que des objets inatteignables&#xa0;: les objets {list} rejoignent d’un coup la liste de blocs libres, sans balayage.</numerusform>
        </translation>
    </message>
    <message>
        <source>The from-set is empty, so nothing joins the free list.</source>
        <translation>L’ensemble de départ est vide&#xa0;: rien ne rejoint la liste de blocs libres.</translation>
    </message>
    <message>
        <source>The sets and the colours swap roles, so the survivors are ready for the next collection.</source>
        <translation>Les ensembles et les couleurs échangent leurs rôles&#xa0;: les survivants sont prêts pour la prochaine collecte.</translation>
    </message>
    <message>
        <source>Object {object} takes the block at address {a} from the free list: it has the same size, {b}.</source>
        <translation>L’objet {object} prend le bloc d’adresse {a} dans la liste de blocs libres&#xa0;: il a la même taille, {b}.</translation>
    </message>
    <message>
        <source>while the worklist is not empty:</source>
        <translation>tant que la liste de travail n’est pas vide&#xa0;:</translation>
    </message>
    <message>
        <source>unlink its first object from the from-set</source>
        <translation>sortir son premier objet de l’ensemble de départ</translation>
    </message>
    <message>
        <source>recolour it and link it into the to-set</source>
        <translation>le recolorer, le lier à l’ensemble d’arrivée</translation>
    </message>
    <message>
        <source>queue the targets not yet seen</source>
        <translation>mettre en file les cibles pas encore vues</translation>
    </message>
    <message>
        <source>add the from-set to the free list</source>
        <translation>ajouter l’ensemble de départ aux blocs libres</translation>
    </message>
    <message>
        <source>swap the sets and the colours</source>
        <translation>échanger les ensembles et les couleurs</translation>
    </message>
    <message>
        <source>Non-copying (Baker)</source>
        <translation>Sans copie (Baker)</translation>
    </message>
    <message>
        <source>Keep the objects in doubly linked lists instead of spaces. Each object reached is unlinked from the from-set, recoloured and linked into the to-set. What remains is garbage and joins the free list in one step.</source>
        <translation>Les objets sont rangés dans des listes doublement chaînées plutôt que dans des espaces. Chaque objet atteint est retiré de l’ensemble de départ, recoloré, puis lié à l’ensemble d’arrivée. Ce qui reste est inatteignable et rejoint en une étape la liste de blocs libres.</translation>
    </message>
    <message>
        <source>The work follows the number of live objects, whatever their sizes, and there is no sweep. Each object carries two links and a colour.</source>
        <translation>Le travail dépend du nombre d’objets vivants, quelle que soit leur taille, et il n’y a pas de balayage. Chaque objet porte deux liens et une couleur.</translation>
    </message>
    <message>
        <source>Garbage costs nothing, as in copying, yet no object moves and no half of the heap lies idle.</source>
        <translation>Les objets inatteignables ne coûtent rien, comme avec la copie, mais aucun objet ne bouge et aucune moitié du tas ne reste inutilisée.</translation>
    </message>
    <message>
        <source>The links take room in every object. Nothing is compacted, and a freed block serves only an object of its own size.</source>
        <translation>Les liens prennent de la place dans chaque objet. Rien n’est compacté, et un bloc libéré ne sert qu’à un objet de même taille.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>non atteint</translation>
    </message>
    <message>
        <source>in the to-set</source>
        <translation>dans l’arrivée</translation>
    </message>
    <message>
        <source>A collection does nothing here: counting frees an object only when its count falls to 0.</source>
        <translation>Une collecte ne fait rien ici&#xa0;: le comptage ne libère un objet que lorsque son compteur tombe à 0.</translation>
    </message>
    <message>
        <source>Reference counting</source>
        <translation>Comptage de références</translation>
    </message>
    <message>
        <source>Each object counts the references to it. A store adds 1 to the count of its new target and takes 1 from the old one. At 0 the object is freed, and its own targets lose a reference in turn.</source>
        <translation>Chaque objet compte les références qui le visent. Une écriture ajoute 1 au compteur de sa nouvelle cible et retire 1 à celui de l’ancienne. À 0, l’objet est libéré, et ses propres cibles perdent à leur tour une référence.</translation>
    </message>
    <message>
        <source>Up to two count updates for every store, even in a stack variable (a root), and a word in each object.</source>
        <translation>Jusqu’à deux mises à jour de compteur par écriture, même dans une variable de pile (une racine), et un mot dans chaque objet.</translation>
    </message>
    <message>
        <source>Memory comes back promptly, and the work is spread over the program with no long pause, unless one large structure dies at once.</source>
        <translation>La mémoire revient sans délai, et le travail est réparti sur tout le programme sans longue pause, sauf si une grande structure meurt d’un coup.</translation>
    </message>
    <message>
        <source>The objects of a cycle keep each other&apos;s counts above 0, so they leak, with all that they point at. Counting stack variables is most of the cost.</source>
        <translation>Les objets d’un cycle maintiennent mutuellement leurs compteurs au-dessus de 0&#xa0;: ils fuient, avec tout ce qu’ils visent. Compter les variables de pile fait l’essentiel du coût.</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidats</translation>
    </message>
    <message>
        <source>Object {object} loses the reference from {place}, yet its count is still {a}: it may be in a dead cycle, so it is a candidate.</source>
        <translation>L’objet {object} perd la référence venant de {place}, mais son compteur vaut encore {a}&#xa0;: il est peut-être dans un cycle mort, et devient candidat.</translation>
    </message>
    <message numerus="yes">
        <source>Candidate(s) {list} go(es) on trial, with a trial count that starts as the real one.</source>
        <translation>
            <numerusform>Le candidat {list} est mis à l’essai, avec un compteur d’essai d’abord égal au vrai.</numerusform>
            <numerusform>Les candidats {list} sont mis à l’essai, chacun avec un compteur d’essai d’abord égal au vrai.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no candidate, so no cycle can have died.</source>
        <translation>Il n’y a aucun candidat&#xa0;: aucun cycle n’a pu mourir.</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is deleted on trial, so the trial count(s) of {list} fall(s) by 1.</source>
        <translation>
            <numerusform>L’objet {object} est supprimé à l’essai&#xa0;: le compteur d’essai de {list} baisse de 1.</numerusform>
            <numerusform>L’objet {object} est supprimé à l’essai&#xa0;: les compteurs d’essai de {list} baissent de 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} is deleted on trial; it holds no reference to subtract.</source>
        <translation>L’objet {object} est supprimé à l’essai&#xa0;; il ne contient aucune référence à soustraire.</translation>
    </message>
    <message>
        <source>Object {object} still has a trial count of {a}, from outside the trial, so it is kept and its references count again.</source>
        <translation>L’objet {object} a encore un compteur d’essai de {a}, venu de l’extérieur&#xa0;: il est gardé, et ses références comptent de nouveau.</translation>
    </message>
    <message>
        <source>Object {object} was kept alive only by a dead cycle, so it is freed.</source>
        <translation>Seul un cycle mort maintenait l’objet {object} en vie&#xa0;: il est libéré.</translation>
    </message>
    <message>
        <source>otherwise: make it a candidate</source>
        <translation>sinon&#xa0;: en faire un candidat</translation>
    </message>
    <message>
        <source>put the candidates on trial</source>
        <translation>mettre les candidats à l’essai</translation>
    </message>
    <message>
        <source>subtract the references that they reach</source>
        <translation>soustraire les références qu’ils atteignent</translation>
    </message>
    <message>
        <source>restore all that a count above 0 reaches</source>
        <translation>rétablir tout ce qu’atteint un compteur &gt; 0</translation>
    </message>
    <message>
        <source>condemn the rest</source>
        <translation>condamner le reste</translation>
    </message>
    <message>
        <source>free the condemned, by address</source>
        <translation>libérer les condamnés, par adresse</translation>
    </message>
    <message>
        <source>Counting with trial deletion</source>
        <translation>Comptage, suppression à l’essai</translation>
    </message>
    <message>
        <source>Count references, and keep as a candidate each object whose count falls without reaching 0. A collection subtracts, on trial, the references among the objects that the candidates reach. A count still above 0 comes from outside, so that object and all that it reaches are restored. The rest is freed.</source>
        <translation>On compte les références, et tout objet dont le compteur baisse sans atteindre 0 devient candidat. Une collecte soustrait, à l’essai, les références entre les objets que les candidats atteignent. Un compteur encore au-dessus de 0 vient de l’extérieur&#xa0;: cet objet et tout ce qu’il atteint sont rétablis. Le reste est libéré.</translation>
    </message>
    <message>
        <source>The cost of counting, plus up to two visits to each object that a candidate reaches.</source>
        <translation>Le coût du comptage, plus deux visites au plus de chaque objet qu’un candidat atteint.</translation>
    </message>
    <message>
        <source>It frees cycles without looking at the roots, and other garbage still goes at once.</source>
        <translation>Il libère les cycles sans regarder les racines, et les autres objets inatteignables partent toujours aussitôt.</translation>
    </message>
    <message>
        <source>A candidate inside a large live structure has all of it traced twice, for nothing.</source>
        <translation>Un candidat au sein d’une grande structure vivante la fait parcourir tout entière deux fois, pour rien.</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Liste de travail</translation>
    </message>
    <message numerus="yes">
        <source>Tracing starts from the roots, so object(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>Le parcours part des racines&#xa0;: l’objet {list} entre dans la liste de travail.</numerusform>
            <numerusform>Le parcours part des racines&#xa0;: les objets {list} entrent dans la liste de travail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tracing starts from the roots, so object(s) {list} go(es) on the stack.</source>
        <translation>
            <numerusform>Le parcours part des racines&#xa0;: l’objet {list} est empilé.</numerusform>
            <numerusform>Le parcours part des racines&#xa0;: les objets {list} sont empilés.</numerusform>
        </translation>
    </message>
    <message>
        <source>No root points at an object, so there is nothing to trace.</source>
        <translation>Aucune racine ne pointe sur un objet&#xa0;: il n’y a rien à parcourir.</translation>
    </message>
    <message>
        <source>Which object is marked next?</source>
        <translation>Quel est le prochain objet marqué&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was first in the worklist, so it is marked, and its target(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>L’objet {object} était en tête de la liste de travail&#xa0;: il est marqué, et sa cible {list} entre dans la liste.</numerusform>
            <numerusform>L’objet {object} était en tête de la liste de travail&#xa0;: il est marqué, et ses cibles {list} entrent dans la liste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was on top of the stack, so it is marked, and its target(s) {list} go(es) on top.</source>
        <translation>
            <numerusform>L’objet {object} était au sommet de la pile&#xa0;: il est marqué, et sa cible {list} est empilée.</numerusform>
            <numerusform>L’objet {object} était au sommet de la pile&#xa0;: il est marqué, et ses cibles {list} sont empilées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} is marked, so the sweep keeps it and clears its mark.</source>
        <translation>L’objet {object} est marqué&#xa0;: le balayage le garde et efface sa marque.</translation>
    </message>
    <message>
        <source>Object {object} is marked, so the sweep keeps it, although no root reaches it.</source>
        <translation>L’objet {object} est marqué&#xa0;: le balayage le garde, bien qu’aucune racine ne l’atteigne.</translation>
    </message>
    <message>
        <source>Object {object} was never marked, so it is garbage and the sweep frees it.</source>
        <translation>L’objet {object} n’a pas été marqué&#xa0;: il est inatteignable, et le balayage le libère.</translation>
    </message>
    <message>
        <source>Error: object {object} is still reachable, but it was never marked, so the sweep frees it. A live object is lost.</source>
        <translation>Erreur&#xa0;: l’objet {object} est encore atteignable, mais il n’a pas été marqué, et le balayage le libère. Un objet vivant est perdu.</translation>
    </message>
    <message>
        <source>queue the targets of the roots</source>
        <translation>mettre en file les cibles des racines</translation>
    </message>
    <message>
        <source>push the targets of the roots</source>
        <translation>empiler les cibles des racines</translation>
    </message>
    <message>
        <source>take its first object and mark it</source>
        <translation>prendre son premier objet et le marquer</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>tant que la pile n’est pas vide&#xa0;:</translation>
    </message>
    <message>
        <source>pop an object and mark it</source>
        <translation>dépiler un objet et le marquer</translation>
    </message>
    <message>
        <source>push its unmarked targets</source>
        <translation>empiler ses cibles non marquées</translation>
    </message>
    <message>
        <source>if marked: clear its mark</source>
        <translation>si marqué&#xa0;: effacer sa marque</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>Arêtes mémorisées</translation>
    </message>
    <message>
        <source>Old objects are retained, even unreachable ones, so their young targets will survive too. Tracing starts at: {list}.</source>
        <translation>Les objets anciens sont conservés, même inatteignables&#xa0;: leurs jeunes cibles survivront donc aussi. Le parcours part de&#xa0;: {list}.</translation>
    </message>
    <message>
        <source>Old objects are retained. No root and no old object points at a young one, so there is nothing to trace.</source>
        <translation>Les objets anciens sont conservés. Ni racine ni ancien ne vise un jeune objet&#xa0;: il n’y a rien à parcourir.</translation>
    </message>
    <message numerus="yes">
        <source>Young object(s) {list} survived and become(s) old, so no old-to-young reference is left to remember.</source>
        <translation>
            <numerusform>Le jeune objet {list} a survécu et devient ancien&#xa0;: il ne reste aucune arête d’un ancien vers un jeune à mémoriser.</numerusform>
            <numerusform>Les jeunes objets {list} ont survécu et deviennent anciens&#xa0;: il ne reste aucune arête d’un ancien vers un jeune à mémoriser.</numerusform>
        </translation>
    </message>
    <message>
        <source>No young object survived, so none is promoted.</source>
        <translation>Aucun jeune objet n’a survécu&#xa0;: aucun n’est promu.</translation>
    </message>
    <message numerus="yes">
        <source>The young collection is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>La collecte jeune est finie&#xa0;: elle a libéré %n objet et en laisse {b} dans le tas.</numerusform>
            <numerusform>La collecte jeune est finie&#xa0;: elle a libéré %n objets et en laisse {b} dans le tas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{place} now points at young object {other} from an old one, so the write barrier remembers it.</source>
        <translation>{place} pointe maintenant d’un objet ancien sur le jeune objet {other}&#xa0;: la barrière d’écriture mémorise cette arête.</translation>
    </message>
    <message>
        <source>{place} no longer points at a young object, so the write barrier forgets it.</source>
        <translation>{place} ne pointe plus sur un jeune objet&#xa0;: la barrière d’écriture oublie cette arête.</translation>
    </message>
    <message>
        <source>on a store in an old object:</source>
        <translation>écriture dans un objet ancien&#xa0;:</translation>
    </message>
    <message>
        <source>if the target is young: remember it</source>
        <translation>si la cible est jeune&#xa0;: mémoriser l’arête</translation>
    </message>
    <message>
        <source>otherwise: forget it</source>
        <translation>sinon&#xa0;: l’oublier</translation>
    </message>
    <message>
        <source>collect (young objects only, unless full):</source>
        <translation>collecter (les jeunes seuls, ou tout)&#xa0;:</translation>
    </message>
    <message>
        <source>start at the roots and the remembered</source>
        <translation>partir des racines et des arêtes mémorisées</translation>
    </message>
    <message>
        <source>unless full: make the survivors old</source>
        <translation>en collecte jeune&#xa0;: promouvoir les survivants</translation>
    </message>
    <message>
        <source>Young-only collection</source>
        <translation>Collecte jeune uniquement</translation>
    </message>
    <message>
        <source>Most objects die young, so trace and sweep only the young ones, and take every old one for live. A write barrier remembers each reference from an old object to a young one, and tracing starts from these as well as from the roots. Survivors become old.</source>
        <translation>La plupart des objets meurent jeunes&#xa0;: on ne parcourt et ne balaie que les jeunes, et l’on tient tous les anciens pour vivants. Une barrière d’écriture mémorise chaque référence d’un ancien vers un jeune, et le parcours part de ces arêtes en plus des racines. Les survivants deviennent anciens.</translation>
    </message>
    <message>
        <source>A collection visits only young objects and remembered references. Every store pays for the barrier&apos;s test. When a young collection does not make room, a full one follows.</source>
        <translation>Une collecte ne visite que les jeunes objets et les arêtes mémorisées. Chaque écriture paie le test de la barrière. Quand une collecte jeune ne fait pas assez de place, une collecte complète suit.</translation>
    </message>
    <message>
        <source>Pauses are short, and long-lived data is not traced again and again.</source>
        <translation>Les pauses sont courtes, et les données durables ne sont pas reparcourues sans cesse.</translation>
    </message>
    <message>
        <source>Old garbage stays until a full collection, and keeps alive the young objects that it points at.</source>
        <translation>Les anciens inatteignables restent jusqu’à une collecte complète, et maintiennent en vie les jeunes objets qu’ils visent.</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>balayage</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>scan</translation>
    </message>
    <message>
        <source>free</source>
        <translation>free</translation>
    </message>
    <message>
        <source>to-space</source>
        <translation>espace d’arrivée</translation>
    </message>
    <message>
        <source>from-space</source>
        <translation>espace de départ</translation>
    </message>
    <message>
        <source>space in use</source>
        <translation>espace en service</translation>
    </message>
    <message>
        <source>space in reserve</source>
        <translation>espace en réserve</translation>
    </message>
    <message>
        <source>Is object {object} kept or freed at this step?</source>
        <translation>L’objet {object} est-il gardé ou libéré à cette étape&#xa0;?</translation>
    </message>
    <message>
        <source>The count of object {object} changes now. What does it become?</source>
        <translation>Le compteur de l’objet {object} change maintenant. Que vaut-il ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Object {object} is of size {a}. What address does it get?</source>
        <translation>L’objet {object} est de taille {a}. Quelle adresse reçoit-il&#xa0;?</translation>
    </message>
    <message>
        <source>The run ends here. How many objects are garbage: unreachable, yet not freed?</source>
        <translation>L’exécution s’arrête ici. Combien d’objets sont inatteignables sans être libérés&#xa0;?</translation>
    </message>
    <message>
        <source>{place} now points at object {other}.</source>
        <translation>{place} pointe maintenant sur l’objet {other}.</translation>
    </message>
    <message>
        <source>{place} is now null.</source>
        <translation>{place} vaut maintenant null.</translation>
    </message>
    <message>
        <source>Object {object}, of size {b}, is allocated at address {a}.</source>
        <translation>L’objet {object}, de taille {b}, est alloué à l’adresse {a}.</translation>
    </message>
    <message>
        <source>There is no room for an object of size {a}, so a collection must run.</source>
        <translation>Il n’y a pas de place pour un objet de taille {a}&#xa0;: il faut une collecte.</translation>
    </message>
    <message>
        <source>There is still no room for an object of size {a}, so a whole collection must run.</source>
        <translation>Il n’y a toujours pas de place pour un objet de taille {a}&#xa0;: il faut une collecte complète.</translation>
    </message>
    <message>
        <source>{note}</source>
        <translation>{note}</translation>
    </message>
    <message>
        <source>“free” is skipped: here the collector alone decides what to free.</source>
        <translation>«&#xa0;free&#xa0;» est ignoré&#xa0;: ici, seul le ramasse-miettes décide de ce qui est libéré.</translation>
    </message>
    <message>
        <source>This statement is skipped: this collector does not work a little at a time.</source>
        <translation>Cette instruction est ignorée&#xa0;: ce ramasse-miettes ne travaille pas petit à petit.</translation>
    </message>
    <message>
        <source>Out of memory: no free block can take an object of size {a}. The run ends here.</source>
        <translation>Mémoire épuisée&#xa0;: aucun bloc libre ne peut recevoir un objet de taille {a}. L’exécution s’arrête ici.</translation>
    </message>
    <message>
        <source>Use after free: the program touches a field of object {object}, which has been freed. The run ends here.</source>
        <translation>Accès après libération&#xa0;: le programme touche un champ de l’objet {object}, qui a été libéré. L’exécution s’arrête ici.</translation>
    </message>
    <message numerus="yes">
        <source>The heap holds %n object(s), and nothing has run yet.</source>
        <translation>
            <numerusform>Le tas contient %n objet, et rien ne s’est encore exécuté.</numerusform>
            <numerusform>Le tas contient %n objets, et rien ne s’est encore exécuté.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of memory: the starting heap needs {a} cells, and there is room for {b}.</source>
        <translation>Mémoire épuisée&#xa0;: le tas initial demande {a} cellules, et il y a de la place pour {b}.</translation>
    </message>
    <message>
        <source>The program is over, and no garbage is left.</source>
        <translation>Le programme est fini, et il ne reste aucun objet inatteignable.</translation>
    </message>
    <message>
        <source>The default heap, twice what the scenario allocates, would pass the limit of {number} cells. Set a smaller one with “option heap N”.</source>
        <translation>Le tas par défaut, double de ce que le scénario alloue, dépasserait la limite de {number} cellules. Fixez-en un plus petit avec «&#xa0;option heap N&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is not expected here. An object takes “size N”, “at ADDRESS” and “young” or “old”, once each, then “-&gt;” and its fields.</source>
        <translation>«&#xa0;{name}&#xa0;» est inattendu ici. Un objet accepte «&#xa0;size N&#xa0;», «&#xa0;at ADRESSE&#xa0;» et «&#xa0;young&#xa0;» ou «&#xa0;old&#xa0;», une fois chacun, puis «&#xa0;-&gt;&#xa0;» et ses champs.</translation>
    </message>
    <message>
        <source>The seed is expected here, as in “random 16 seed 1”.</source>
        <translation>La graine est attendue ici, comme dans «&#xa0;random 16 seed 1&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is not expected here. A root is declared as “root x” or “root x -&gt; A”.</source>
        <translation>«&#xa0;{name}&#xa0;» est inattendu ici. Une racine se déclare par «&#xa0;root x&#xa0;» ou «&#xa0;root x -&gt; A&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is a declaration. Move it above the first statement.</source>
        <translation>«&#xa0;{name}&#xa0;» est une déclaration. Placez-la avant la première instruction.</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Did you mean “{hint}”? Otherwise add “root {name}” to the declarations.</source>
        <translation>Rien ne s’appelle «&#xa0;{name}&#xa0;». Vouliez-vous dire «&#xa0;{hint}&#xa0;»&#xa0;? Sinon, ajoutez «&#xa0;root {name}&#xa0;» aux déclarations.</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Did you mean “{hint}”?</source>
        <translation>Rien ne s’appelle «&#xa0;{name}&#xa0;». Vouliez-vous dire «&#xa0;{hint}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Add “root {name}” to the declarations.</source>
        <translation>Rien ne s’appelle «&#xa0;{name}&#xa0;». Ajoutez «&#xa0;root {name}&#xa0;» aux déclarations.</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Add “object {name}” to the declarations.</source>
        <translation>Rien ne s’appelle «&#xa0;{name}&#xa0;». Ajoutez «&#xa0;object {name}&#xa0;» aux déclarations.</translation>
    </message>
    <message>
        <source>“{name}” is an object. Store in a root, or in a field such as “{name}[0]”.</source>
        <translation>«&#xa0;{name}&#xa0;» est un objet. Écrivez dans une racine, ou dans un champ comme «&#xa0;{name}[0]&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is a root. A declaration points at an object, or at “null”.</source>
        <translation>«&#xa0;{name}&#xa0;» est une racine. Une déclaration pointe sur un objet, ou sur «&#xa0;null&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” does not exist yet: a “new” makes it later.</source>
        <translation>«&#xa0;{name}&#xa0;» n’existe pas encore&#xa0;: un «&#xa0;new&#xa0;» le crée plus loin.</translation>
    </message>
    <message>
        <source>A declaration cannot follow a field. Name the object itself.</source>
        <translation>Une déclaration ne peut pas suivre un champ. Nommez l’objet lui-même.</translation>
    </message>
    <message>
        <source>A line cannot start with “{name}”. Did you mean “{hint}”?</source>
        <translation>Une ligne ne peut pas commencer par «&#xa0;{name}&#xa0;». Vouliez-vous dire «&#xa0;{hint}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A line cannot start with “{name}”. Write a declaration such as “object A -&gt; B” or “root x -&gt; A”, or a statement such as “x = null” or “collect”.</source>
        <translation>Une ligne ne peut pas commencer par «&#xa0;{name}&#xa0;». Écrivez une déclaration comme «&#xa0;object A -&gt; B&#xa0;» ou «&#xa0;root x -&gt; A&#xa0;», ou une instruction comme «&#xa0;x = null&#xa0;» ou «&#xa0;collect&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is not expected here: the line should have ended. A comment starts with #.</source>
        <translation>«&#xa0;{name}&#xa0;» est inattendu ici&#xa0;: la ligne devrait être finie. Un commentaire commence par #.</translation>
    </message>
    <message>
        <source>The scenario passes the limit of 64 MiB for a file.</source>
        <translation>Le scénario dépasse la limite de 64 Mio par fichier.</translation>
    </message>
    <message>
        <source>This number passes the limit of {number}.</source>
        <translation>Ce nombre dépasse la limite de {number}.</translation>
    </message>
    <message>
        <source>The scenario passes the limit of {number} objects.</source>
        <translation>Le scénario dépasse la limite de {number} objets.</translation>
    </message>
    <message>
        <source>The name “{name}” is already taken. Each root and each object needs its own.</source>
        <translation>Le nom «&#xa0;{name}&#xa0;» est déjà pris. Chaque racine et chaque objet doit avoir le sien.</translation>
    </message>
    <message>
        <source>Recording this run would pass the limit of 2 GiB for a timeline. Use fewer objects, statements or collections.</source>
        <translation>Enregistrer cette exécution dépasserait la limite de 2 Gio par chronologie. Réduisez le nombre d’objets, d’instructions ou de collectes.</translation>
    </message>
    <message>
        <source>An address, a size or a heap cannot pass the limit of {number} cells.</source>
        <translation>Une adresse, une taille ou un tas ne peut pas dépasser la limite de {number} cellules.</translation>
    </message>
    <message>
        <source>Checking that named objects are reachable passes the limit of {number} traced objects. Reach “{name}” through a root instead of by its name.</source>
        <translation>Vérifier que les objets nommés sont atteignables dépasse la limite de {number} objets parcourus. Atteignez «&#xa0;{name}&#xa0;» par une racine plutôt que par son nom.</translation>
    </message>
    <message>
        <source>No root reaches object {name} at this point, so a program could not use it. Keep it in a root first.</source>
        <translation>Aucune racine n’atteint l’objet {name} à cet endroit&#xa0;: un programme ne pourrait pas s’en servir. Gardez-le d’abord dans une racine.</translation>
    </message>
    <message>
        <source>Object {hint} has no field {name}. Fields count from 0, and it has {number}.</source>
        <translation>L’objet {hint} n’a pas de champ {name}. Les champs sont numérotés à partir de 0, et il en a {number}.</translation>
    </message>
    <message>
        <source>Object {hint} has no field called “{name}”.</source>
        <translation>L’objet {hint} n’a pas de champ nommé «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>This object has no field called “{name}”. Did you mean “{hint}”?</source>
        <translation>Cet objet n’a pas de champ nommé «&#xa0;{name}&#xa0;». Vouliez-vous dire «&#xa0;{hint}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The value before this field is null at this point, so it has no field {name}.</source>
        <translation>La valeur qui précède ce champ vaut null à cet endroit&#xa0;: elle n’a donc pas de champ {name}.</translation>
    </message>
    <message>
        <source>Breadth first (FIFO)</source>
        <translation>En largeur (FIFO)</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>En profondeur</translation>
    </message>
    <message>
        <source>Insertion (Dijkstra)</source>
        <translation>Insertion (Dijkstra)</translation>
    </message>
    <message>
        <source>Deletion (Yuasa)</source>
        <translation>Suppression (Yuasa)</translation>
    </message>
    <message>
        <source>No barrier</source>
        <translation>Aucune barrière</translation>
    </message>
    <message>
        <source>Heap size</source>
        <translation>Taille du tas</translation>
    </message>
    <message>
        <source>Marking order</source>
        <translation>Ordre de marquage</translation>
    </message>
    <message>
        <source>To-space address</source>
        <translation>Adresse d’arrivée</translation>
    </message>
    <message>
        <source>Write barrier</source>
        <translation>Barrière d’écriture</translation>
    </message>
    <message>
        <source>There is no collector called “{name}”. Try: {hint}.</source>
        <translation>Aucun ramasse-miettes ne s’appelle «&#xa0;{name}&#xa0;». Essayez&#xa0;: {hint}.</translation>
    </message>
    <message>
        <source>There is no option called “{name}”. Try: {hint}.</source>
        <translation>Aucune option ne s’appelle «&#xa0;{name}&#xa0;». Essayez&#xa0;: {hint}.</translation>
    </message>
    <message>
        <source>This option cannot be “{name}”. Try: {hint}.</source>
        <translation>Cette option ne peut pas valoir «&#xa0;{name}&#xa0;». Essayez&#xa0;: {hint}.</translation>
    </message>
    <message>
        <source>This option takes a whole number of cells, not “{name}”.</source>
        <translation>Cette option attend un nombre entier de cellules, et non «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Object {name} overlaps object {hint}: both take cell {number}.</source>
        <translation>L’objet {name} chevauche l’objet {hint}&#xa0;: tous deux occupent la cellule {number}.</translation>
    </message>
    <message>
        <source>The program passes the limit of {number} loop turns.</source>
        <translation>Le programme dépasse la limite de {number} tours de boucle.</translation>
    </message>
    <message>
        <source>The program passes the limit of {number} executed statements.</source>
        <translation>Le programme dépasse la limite de {number} instructions exécutées.</translation>
    </message>
    <message>
        <source>A “new” inside “repeat” makes many objects, so it takes no name. Remove “{name}”.</source>
        <translation>Un «&#xa0;new&#xa0;» dans un «&#xa0;repeat&#xa0;» crée plusieurs objets, et ne prend donc pas de nom. Retirez «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing can be stored in “null”.</source>
        <translation>On ne peut rien écrire dans «&#xa0;null&#xa0;».</translation>
    </message>
    <message>
        <source>“=” and a value are expected here.</source>
        <translation>«&#xa0;=&#xa0;» et une valeur sont attendus ici.</translation>
    </message>
    <message>
        <source>“{name}” is not expected here. “collect” stands alone, or takes “full”, “start”, “step” or “finish”.</source>
        <translation>«&#xa0;{name}&#xa0;» est inattendu ici. «&#xa0;collect&#xa0;» s’emploie seul, ou suivi de «&#xa0;full&#xa0;», «&#xa0;start&#xa0;», «&#xa0;step&#xa0;» ou «&#xa0;finish&#xa0;».</translation>
    </message>
    <message>
        <source>This loop passes the limit of {number} nested loops.</source>
        <translation>Cette boucle dépasse la limite de {number} boucles imbriquées.</translation>
    </message>
    <message>
        <source>This “end” has no “repeat” above it.</source>
        <translation>Ce «&#xa0;end&#xa0;» n’est précédé d’aucun «&#xa0;repeat&#xa0;».</translation>
    </message>
    <message>
        <source>This “repeat” is never closed. Add “end” after its last statement.</source>
        <translation>Ce «&#xa0;repeat&#xa0;» n’est jamais fermé. Ajoutez «&#xa0;end&#xa0;» après sa dernière instruction.</translation>
    </message>
    <message>
        <source>This character cannot be read. Save the file as UTF-8.</source>
        <translation>Ce caractère est illisible. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>A name is expected here. Names are made of letters, digits and _.</source>
        <translation>Un nom est attendu ici. Un nom est fait de lettres, de chiffres et de _.</translation>
    </message>
    <message>
        <source>“{name}” is a reserved word, so it cannot be a name.</source>
        <translation>«&#xa0;{name}&#xa0;» est un mot réservé, et ne peut pas servir de nom.</translation>
    </message>
    <message>
        <source>This name passes the limit of {number} characters.</source>
        <translation>Ce nom dépasse la limite de {number} caractères.</translation>
    </message>
    <message>
        <source>A whole number is expected here, in digits only.</source>
        <translation>Un nombre entier est attendu ici, en chiffres seulement.</translation>
    </message>
    <message>
        <source>This line is incomplete: a word is missing here.</source>
        <translation>Cette ligne est incomplète&#xa0;: il manque un mot ici.</translation>
    </message>
    <message>
        <source>A closing “]” is expected here.</source>
        <translation>Un «&#xa0;]&#xa0;» fermant est attendu ici.</translation>
    </message>
    <message>
        <source>A name or “null” is expected here.</source>
        <translation>Un nom ou «&#xa0;null&#xa0;» est attendu ici.</translation>
    </message>
    <message>
        <source>“null” has no fields.</source>
        <translation>«&#xa0;null&#xa0;» n’a pas de champs.</translation>
    </message>
    <message>
        <source>An object takes at least one cell.</source>
        <translation>Un objet occupe au moins une cellule.</translation>
    </message>
    <message>
        <source>This object already has a field called “{name}”.</source>
        <translation>Cet objet a déjà un champ nommé «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>This object passes the limit of {number} fields.</source>
        <translation>Cet objet dépasse la limite de {number} champs.</translation>
    </message>
    <message>
        <source>not allocated yet</source>
        <translation>pas encore alloué</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>non marqué</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>en file</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marqué</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>gardé</translation>
    </message>
    <message>
        <source>retained</source>
        <translation>conservé</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>libéré</translation>
    </message>
    <message>
        <source>candidate (purple)</source>
        <translation>candidat (violet)</translation>
    </message>
    <message>
        <source>on trial (grey)</source>
        <translation>à l’essai (gris)</translation>
    </message>
    <message>
        <source>condemned (white)</source>
        <translation>condamné (blanc)</translation>
    </message>
    <message>
        <source>completed</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>mémoire épuisée</translation>
    </message>
    <message>
        <source>use after free</source>
        <translation>accès après libération</translation>
    </message>
    <message>
        <source>double free</source>
        <translation>double libération</translation>
    </message>
    <message>
        <source>start</source>
        <translation>début</translation>
    </message>
    <message>
        <source>program</source>
        <translation>programme</translation>
    </message>
    <message>
        <source>counting</source>
        <translation>comptage</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>racines</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>marquage</translation>
    </message>
    <message>
        <source>promote</source>
        <translation>promotion</translation>
    </message>
    <message>
        <source>addresses</source>
        <translation>adresses</translation>
    </message>
    <message>
        <source>update</source>
        <translation>mise à jour</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>glissement</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>copie</translation>
    </message>
    <message>
        <source>subtract</source>
        <translation>soustraction</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>rétablissement</translation>
    </message>
    <message>
        <source>reclaim</source>
        <translation>libération</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collectes</translation>
    </message>
    <message>
        <source>Completed collections</source>
        <translation>Collectes achevées</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>Parcourus</translation>
    </message>
    <message>
        <source>Visits to an object to mark, copy, relink or trial-delete it</source>
        <translation>Visites d’un objet pour le marquer, le copier, le relier ou le supprimer à l’essai</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>Balayés</translation>
    </message>
    <message>
        <source>Visits to an object by a sweep or a compaction pass, and zero-count entries examined</source>
        <translation>Visites d’un objet par un balayage ou une passe de compaction, et entrées à zéro examinées</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacées</translation>
    </message>
    <message>
        <source>Cells copied or slid</source>
        <translation>Cellules copiées ou glissées</translation>
    </message>
    <message>
        <source>Count updates</source>
        <translation>Compteurs modifiés</translation>
    </message>
    <message>
        <source>Increments and decrements</source>
        <translation>Incréments et décréments de compteurs</translation>
    </message>
    <message>
        <source>Barrier hits</source>
        <translation>Effets de barrière</translation>
    </message>
    <message>
        <source>Stores on which a write barrier remembered or shaded something</source>
        <translation>Écritures où une barrière a mémorisé ou grisé quelque chose</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Traced, swept, moved, count updates and barrier hits, added up</source>
        <translation>La somme des objets parcourus et balayés, des cellules déplacées, des mises à jour et des effets de barrière</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>Pause maximale</translation>
    </message>
    <message>
        <source>The most work within one statement</source>
        <translation>Le plus de travail au sein d’une seule instruction</translation>
    </message>
    <message>
        <source>Peak cells</source>
        <translation>Pic de cellules</translation>
    </message>
    <message>
        <source>The most cells held at once by objects not freed</source>
        <translation>Le plus de cellules occupées à la fois par des objets non libérés</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Cellules libres</translation>
    </message>
    <message>
        <source>Cells that could be allocated at the end</source>
        <translation>Cellules qu’on pourrait allouer à la fin</translation>
    </message>
    <message>
        <source>Largest free block</source>
        <translation>Plus grand bloc libre</translation>
    </message>
    <message>
        <source>The most that could be allocated in one piece at the end</source>
        <translation>Le plus qu’on pourrait allouer d’un seul tenant à la fin</translation>
    </message>
    <message>
        <source>Garbage cells</source>
        <translation>Cellules inatteignables</translation>
    </message>
    <message>
        <source>Cells of the garbage left at the end</source>
        <translation>Cellules des objets inatteignables qui restent à la fin</translation>
    </message>
    <message>
        <source>Overhead words</source>
        <translation>Mots ajoutés</translation>
    </message>
    <message>
        <source>Words that the collector adds to each object</source>
        <translation>Mots que le ramasse-miettes ajoute à chaque objet</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>Localité</translation>
    </message>
    <message>
        <source>The mean distance in cells from a reachable object to its targets, at the end</source>
        <translation>La distance moyenne, en cellules, d’un objet atteignable à ses cibles, à la fin</translation>
    </message>
    <message>
        <source>Names are made of letters, digits and _.</source>
        <translation>Un nom est fait de lettres, de chiffres et de _.</translation>
    </message>
    <message>
        <source>The starting heap has nothing called “{name}”.</source>
        <translation>Rien ne s’appelle «&#xa0;{name}&#xa0;» dans le tas initial.</translation>
    </message>
    <message>
        <source>The collection is over (objects freed: {a}). A cycle keeps these counts above 0, so they leak: {garbage}.</source>
        <translation>La collecte est finie (objets libérés&#xa0;: {a}). Un cycle maintient ces compteurs au-dessus de 0, d’où une fuite&#xa0;: {garbage}.</translation>
    </message>
    <message>
        <source>The cycle is over (objects freed: {a}). What died while it ran is floating garbage, left for the next cycle: {garbage}.</source>
        <translation>Le cycle de collecte est fini (objets libérés&#xa0;: {a}). Ce qui est mort entre-temps forme des déchets flottants, laissés au prochain&#xa0;: {garbage}.</translation>
    </message>
    <message>
        <source>The young collection is over (objects freed: {a}). Old objects were retained unchecked, so this garbage waits for a full collection: {garbage}.</source>
        <translation>La collecte jeune est finie (objets libérés&#xa0;: {a}). Les anciens ont été conservés sans examen. Objets inatteignables qui attendent une collecte complète&#xa0;: {garbage}.</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>alloué</translation>
    </message>
    <message numerus="yes">
        <source>The roots are updated to the forwarding address(es) of their target(s): {forwarded}.</source>
        <translation>
            <numerusform>Les racines reçoivent l’adresse de renvoi de leur cible&#xa0;: {forwarded}.</numerusform>
            <numerusform>Les racines reçoivent les adresses de renvoi de leurs cibles&#xa0;: {forwarded}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The roots hold no reference to update.</source>
        <translation>Les racines ne contiennent aucune référence à mettre à jour.</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is updated to the forwarding address(es) of its target(s): {forwarded}.</source>
        <translation>
            <numerusform>L’objet {object} reçoit l’adresse de renvoi de sa cible&#xa0;: {forwarded}.</numerusform>
            <numerusform>L’objet {object} reçoit les adresses de renvoi de ses cibles&#xa0;: {forwarded}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program is over. No root reaches these objects, but a cycle keeps their counts above 0, so they leak: {garbage}.</source>
        <translation>Le programme est fini. Aucune racine n’atteint ces objets, mais un cycle maintient leurs compteurs au-dessus de 0, d’où une fuite&#xa0;: {garbage}.</translation>
    </message>
    <message>
        <source>{place} belongs to a kept object and points at object {object}, so that one is kept too and its references count again.</source>
        <translation>{place} appartient à un objet gardé et pointe sur l’objet {object}, qui est donc gardé aussi, et dont les références comptent de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing brought the trial count(s) of {list} back above 0: only garbage points there.</source>
        <translation>
            <numerusform>Rien n’a ramené le compteur d’essai de {list} au-dessus de 0&#xa0;: seuls des objets inatteignables le visent.</numerusform>
            <numerusform>Rien n’a ramené les compteurs d’essai de {list} au-dessus de 0&#xa0;: seuls des objets inatteignables les visent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trial is over: it freed %n object(s) that counting had missed, and left {b} in the heap.</source>
        <translation>
            <numerusform>L’essai est fini&#xa0;: il a libéré %n objet que le comptage avait manqué, et en laisse {b} dans le tas.</numerusform>
            <numerusform>L’essai est fini&#xa0;: il a libéré %n objets que le comptage avait manqués, et en laisse {b} dans le tas.</numerusform>
        </translation>
    </message>
    <message>
        <source>restored</source>
        <translation>rétabli</translation>
    </message>
    <message>
        <source>Stack (top first)</source>
        <translation>Pile (sommet en tête)</translation>
    </message>
    <message>
        <source>It is the turn of object {object}, so it is marked; it leads to nothing new to visit.</source>
        <translation>C’est le tour de l’objet {object}&#xa0;: il est marqué&#xa0;; il ne mène à rien de nouveau à visiter.</translation>
    </message>
    <message numerus="yes">
        <source>Old objects are retained, so tracing starts from the roots and the remembered references, at young object(s) {list}.</source>
        <translation>
            <numerusform>Les objets anciens sont conservés&#xa0;: le parcours part des racines et des arêtes mémorisées, donc du jeune objet {list}.</numerusform>
            <numerusform>Les objets anciens sont conservés&#xa0;: le parcours part des racines et des arêtes mémorisées, donc des jeunes objets {list}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No old object points at a young one, so tracing starts from the roots alone, at young object(s) {list}.</source>
        <translation>
            <numerusform>Aucun ancien ne pointe sur un jeune&#xa0;: le parcours part des seules racines, donc du jeune objet {list}.</numerusform>
            <numerusform>Aucun ancien ne pointe sur un jeune&#xa0;: le parcours part des seules racines, donc des jeunes objets {list}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is an invisible control character here (code {number}). Delete it.</source>
        <translation>Il y a ici un caractère de contrôle invisible (code {number}). Supprimez-le.</translation>
    </message>
    <message>
        <source>A new object takes the start of the lowest free block that is large enough. Free blocks that touch merge.</source>
        <translation>Un nouvel objet prend le début du bloc libre assez grand de plus petite adresse. Les blocs libres contigus fusionnent.</translation>
    </message>
    <message>
        <source>A new object takes the lowest freed block of exactly its size, or else goes at the free pointer, after all the blocks so far.</source>
        <translation>Un nouvel objet prend le bloc libéré de plus petite adresse qui a exactement sa taille, ou va sinon au pointeur free, après tous les blocs existants.</translation>
    </message>
    <message>
        <source>A new object goes at the free pointer, just after the object at the highest address.</source>
        <translation>Un nouvel objet va au pointeur free, juste après l’objet de plus grande adresse.</translation>
    </message>
    <message>
        <source>{place} now points at object {object}, so its count rises to {a}. It is in use, so it is no longer a candidate.</source>
        <translation>{place} pointe maintenant sur l’objet {object}, dont le compteur monte à {a}. Il sert encore&#xa0;: il n’est plus candidat.</translation>
    </message>
    <message>
        <source>if it is a candidate: drop it as one</source>
        <translation>si elle est candidate&#xa0;: elle ne l’est plus</translation>
    </message>
    <message>
        <source>Object {object} is deleted on trial, so trial counts fall, by 1 for each reference that it holds: {tallied}.</source>
        <translation>L’objet {object} est supprimé à l’essai&#xa0;: les compteurs d’essai baissent de 1 pour chacune de ses références, soit {tallied}.</translation>
    </message>
    <message>
        <source>The program is over. Nothing leaks, but this garbage awaits a collection: {garbage}.</source>
        <translation>Le programme est fini. Il n’y a pas de fuite, mais ces objets inatteignables attendent une collecte&#xa0;: {garbage}.</translation>
    </message>
    <message>
        <source>The program is over. This garbage awaits a collection: {awaiting}. This garbage leaks, because a cycle keeps its counts above 0: {leaked}.</source>
        <translation>Le programme est fini. Objets inatteignables qui attendent une collecte&#xa0;: {awaiting}. Ceux qui fuient, car un cycle maintient leurs compteurs au-dessus de 0&#xa0;: {leaked}.</translation>
    </message>
    <message>
        <source>The program is over. It never freed these objects, and no root reaches them, so they leak: {garbage}.</source>
        <translation>Le programme est fini. Il n’a jamais libéré ces objets, et aucune racine ne les atteint, d’où une fuite&#xa0;: {garbage}.</translation>
    </message>
    <message>
        <source>The collector passes the limit of {number} different messages.</source>
        <translation>Le ramasse-miettes dépasse la limite de {number} messages différents.</translation>
    </message>
    <message>
        <source>Each statement takes a line of its own. Start a new line here.</source>
        <translation>Chaque instruction occupe sa propre ligne. Passez à la ligne ici.</translation>
    </message>
    <message>
        <source>“{name}” does not belong here. Write this line as “{hint}”.</source>
        <translation>«&#xa0;{name}&#xa0;» n’a pas sa place ici. Écrivez cette ligne ainsi&#xa0;: «&#xa0;{hint}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is not an arrow of this language. Write “-&gt;”.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas une flèche de ce langage. Écrivez «&#xa0;-&gt;&#xa0;».</translation>
    </message>
    <message>
        <source>The program uses this, so it cannot go alone. Lines: {hint}.</source>
        <translation>Le programme s’en sert&#xa0;: on ne peut pas le retirer seul. Lignes&#xa0;: {hint}.</translation>
    </message>
    <message>
        <source>The run starts in the first space. Each collection copies the survivors to the start of the other, with no gaps and in the order visited.</source>
        <translation>L’exécution commence dans le premier espace. Chaque collecte copie les survivants au début de l’autre, sans trou et dans l’ordre de visite.</translation>
    </message>
    <message>
        <source>A count is the number of roots and fields that point at the object. A store adds 1 to its new target&apos;s count, and then takes 1 from its old target&apos;s.</source>
        <translation>Un compteur est le nombre de racines et de champs qui pointent sur l’objet. Une écriture ajoute 1 au compteur de sa nouvelle cible, puis retire 1 à celui de l’ancienne.</translation>
    </message>
    <message>
        <source>At 0 an object is freed at once. Then each of its targets loses 1, in field order, and whatever that frees is dealt with whole before the next field.</source>
        <translation>À 0, un objet est libéré aussitôt. Puis chacune de ses cibles perd 1, dans l’ordre des champs, et ce que cela libère est traité en entier avant le champ suivant.</translation>
    </message>
    <message>
        <source>Objects that start with a count of 0 are freed in that way before the program runs, in order of address.</source>
        <translation>Les objets dont le compteur vaut 0 au départ sont libérés ainsi avant le programme, par ordre d’adresse.</translation>
    </message>
    <message>
        <source>A count is the number of fields that point at the object. Roots are not counted, and a store frees nothing.</source>
        <translation>Un compteur est le nombre de champs qui pointent sur l’objet. Les racines ne comptent pas, et une écriture ne libère rien.</translation>
    </message>
    <message>
        <source>A collection takes the objects whose count is 0 when it starts, in order of address, and frees those that no root points at.</source>
        <translation>Une collecte prend les objets dont le compteur vaut 0 à son début, par ordre d’adresse, et libère ceux sur lesquels aucune racine ne pointe.</translation>
    </message>
    <message>
        <source>Each target of a freed object loses 1, in field order. One that reaches 0 with no root pointing at it is freed at once, and dealt with whole before the next field.</source>
        <translation>Chaque cible d’un objet libéré perd 1, dans l’ordre des champs. Celle qui atteint 0 sans qu’une racine pointe sur elle est libérée aussitôt, et traitée en entier avant le champ suivant.</translation>
    </message>
    <message>
        <source>“collect start” starts a cycle, unless one is running, and turns the roots&apos; targets grey. “collect step N” starts one if need be, and visits the N oldest grey objects (one without N): each turns black, and its white targets grey.</source>
        <translation>«&#xa0;collect start&#xa0;» démarre un cycle, sauf s’il y en a un en cours, et grise les cibles des racines. «&#xa0;collect step N&#xa0;» en démarre un au besoin, et visite les N plus anciens objets gris (un seul sans N)&#xa0;: chacun devient noir, et ses cibles blanches grises.</translation>
    </message>
    <message>
        <source>Any other “collect” finishes the running cycle without looking at the roots again, or else runs a whole one. Only then is anything freed. An object made during a cycle is black, and survives it unvisited.</source>
        <translation>Tout autre «&#xa0;collect&#xa0;» termine le cycle en cours sans revoir les racines, ou sinon en exécute un entier. Rien n’est libéré avant. Un objet créé pendant un cycle est noir, et y survit sans être visité.</translation>
    </message>
    <message>
        <source>During a cycle, a store turns its new target grey if it is white: in a root, in a field, and in the fields of a new object.</source>
        <translation>Pendant un cycle, une écriture grise sa nouvelle cible si elle est blanche&#xa0;: dans une racine, dans un champ, et dans les champs d’un nouvel objet.</translation>
    </message>
    <message>
        <source>During a cycle, a store in a field turns the old target grey if it is white.</source>
        <translation>Pendant un cycle, une écriture dans un champ grise l’ancienne cible si elle est blanche.</translation>
    </message>
    <message>
        <source>During a cycle, a store changes no colour. Tracing passes over freed objects, and touching a field of one ends the run.</source>
        <translation>Pendant un cycle, une écriture ne change aucune couleur. Le parcours ignore les objets libérés, et toucher à l’un de leurs champs arrête l’exécution.</translation>
    </message>
    <message>
        <source>If finishing the running cycle leaves no room for a new object, a whole cycle follows.</source>
        <translation>Si la fin du cycle en cours ne laisse pas de place à un nouvel objet, un cycle entier suit.</translation>
    </message>
    <message>
        <source>“free” frees one object, and does nothing with null. Freeing an object twice, or touching a field of a freed one, ends the run. Copying a reference to it does not.</source>
        <translation>«&#xa0;free&#xa0;» libère un seul objet, et ne fait rien de null. Libérer deux fois un objet, ou toucher à un champ d’un objet libéré, arrête l’exécution. Copier une référence vers lui ne l’arrête pas.</translation>
    </message>
    <message>
        <source>Nothing is freed but by “free”.</source>
        <translation>Rien n’est libéré autrement que par «&#xa0;free&#xa0;».</translation>
    </message>
    <message>
        <source>The survivors then slide down to address 0, with no gaps and in their old order.</source>
        <translation>Les survivants glissent ensuite vers l’adresse 0, sans trou et dans leur ancien ordre.</translation>
    </message>
    <message>
        <source>A collection frees all the garbage that counting has left, in order of address. Its references then no longer count.</source>
        <translation>Une collecte libère tous les objets inatteignables que le comptage a laissés, par ordre d’adresse. Leurs références ne comptent alors plus.</translation>
    </message>
    <message>
        <source>Tracing is breadth first: the roots in order, then each object&apos;s fields in order.</source>
        <translation>Le parcours se fait en largeur&#xa0;: les racines dans l’ordre, puis les champs de chaque objet dans l’ordre.</translation>
    </message>
    <message>
        <source>Tracing is depth first: the roots in order, an object before its targets, and its fields in order.</source>
        <translation>Le parcours se fait en profondeur&#xa0;: les racines dans l’ordre, un objet avant ses cibles, et ses champs dans l’ordre.</translation>
    </message>
    <message>
        <source>A collection frees the objects that it has not visited, in order of address.</source>
        <translation>Une collecte libère les objets qu’elle n’a pas visités, par ordre d’adresse.</translation>
    </message>
    <message>
        <source>A young collection skips old objects. After the roots, it takes the fields of old objects that point at young ones, by the address of their object.</source>
        <translation>Une collecte jeune ignore les objets anciens. Après les racines, elle prend les champs d’objets anciens qui pointent sur des jeunes, par ordre d’adresse de leur objet.</translation>
    </message>
    <message>
        <source>“collect” is a young collection. It frees the young objects that it has not visited, in order of address, and makes the rest old.</source>
        <translation>«&#xa0;collect&#xa0;» est une collecte jeune. Elle libère les objets jeunes qu’elle n’a pas visités, par ordre d’adresse, et rend les autres anciens.</translation>
    </message>
    <message>
        <source>A new object is young.</source>
        <translation>Un nouvel objet est jeune.</translation>
    </message>
    <message>
        <source>“collect full” takes in the old objects too, and changes no generation.</source>
        <translation>«&#xa0;collect full&#xa0;» traite aussi les objets anciens, et ne change aucune génération.</translation>
    </message>
    <message>
        <source>If a young collection leaves no room for a new object, a full one follows. It takes in the old objects too, and changes no generation.</source>
        <translation>Si une collecte jeune ne laisse pas de place à un nouvel objet, une collecte complète suit. Elle traite aussi les objets anciens, et ne change aucune génération.</translation>
    </message>
    <message>
        <source>“collect” does nothing.</source>
        <translation>«&#xa0;collect&#xa0;» ne fait rien.</translation>
    </message>
    <message>
        <source>“collect start” and “collect step” do nothing. Any other “collect” runs one collection.</source>
        <translation>«&#xa0;collect start&#xa0;» et «&#xa0;collect step&#xa0;» ne font rien. Tout autre «&#xa0;collect&#xa0;» exécute une collecte.</translation>
    </message>
    <message>
        <source>“free” does nothing.</source>
        <translation>«&#xa0;free&#xa0;» ne fait rien.</translation>
    </message>
    <message>
        <source>Fields count from 0.</source>
        <translation>Les champs se comptent à partir de 0.</translation>
    </message>
    <message>
        <source>A “new” works out its place and its fields, allocates, and then stores. With no size it takes one cell, plus one for each field. Objects with no name are called @1, @2 and so on.</source>
        <translation>Un «&#xa0;new&#xa0;» évalue sa destination et ses champs, alloue, puis écrit. Sans taille, il prend une cellule, plus une par champ. Les objets sans nom s’appellent @1, @2, etc.</translation>
    </message>
    <message>
        <source>When a new object does not fit, a collection runs and it is tried again. If it can find no room, the run ends.</source>
        <translation>Quand un nouvel objet ne tient pas, une collecte s’exécute et on réessaie. S’il ne trouve pas de place, l’exécution s’arrête.</translation>
    </message>
    <message>
        <source>When a new object does not fit, the run ends.</source>
        <translation>Quand un nouvel objet ne tient pas, l’exécution s’arrête.</translation>
    </message>
    <message>
        <source>Nothing is reachable through a freed object.</source>
        <translation>Rien n’est atteignable à travers un objet libéré.</translation>
    </message>
    <message>
        <source>past a limit</source>
        <translation>limite dépassée</translation>
    </message>
    <message>
        <source>Recording this run under “{name}” would pass the limit of 2 GiB for a timeline. Use another collector, or fewer objects, statements or collections.</source>
        <translation>Enregistrer cette exécution sous «&#xa0;{name}&#xa0;» dépasserait la limite de 2 Gio pour une chronologie. Prenez un autre ramasse-miettes, ou moins d’objets, d’instructions ou de collectes.</translation>
    </message>
    <message>
        <source>A line cannot start with “{name}”. A comment starts with # or //.</source>
        <translation>Une ligne ne peut pas commencer par «&#xa0;{name}&#xa0;». Un commentaire commence par # ou //.</translation>
    </message>
    <message>
        <source>Fault: the collector frees object {object}, but the program can still reach it through {place}.</source>
        <translation>Faute&#xa0;: le ramasse-miettes libère l’objet {object}, alors que le programme peut encore l’atteindre par {place}.</translation>
    </message>
    <message>
        <source>Fault: the collector frees object {object}, which the program has just allocated and is about to store.</source>
        <translation>Faute&#xa0;: le ramasse-miettes libère l’objet {object}, que le programme vient d’allouer et s’apprête à ranger.</translation>
    </message>
    <message>
        <source>Fault: {place} holds address {a}, but object {object}, which it should point at, is not there.</source>
        <translation>Faute&#xa0;: {place} contient l’adresse {a}, mais l’objet {object}, vers lequel il faut pointer, ne s’y trouve pas.</translation>
    </message>
    <message>
        <source>Fault: {place} is null, but it should point at object {object}.</source>
        <translation>Faute&#xa0;: {place} vaut null, mais devrait pointer vers l’objet {object}.</translation>
    </message>
    <message>
        <source>Fault: {place} holds address {a}, but it should be null.</source>
        <translation>Faute&#xa0;: {place} contient l’adresse {a}, mais devrait valoir null.</translation>
    </message>
    <message>
        <source>Fault: the collector puts an object of size {a} at address {b}, over the cells of object {object}.</source>
        <translation>Faute&#xa0;: le ramasse-miettes place un objet de taille {a} à l’adresse {b}, sur les cases de l’objet {object}.</translation>
    </message>
    <message>
        <source>Fault: the collector puts an object of size {a} at address {b}, where no space holds all of it.</source>
        <translation>Faute&#xa0;: le ramasse-miettes place un objet de taille {a} à l’adresse {b}, où aucun espace ne le contient en entier.</translation>
    </message>
    <message>
        <source>Fault: the collection is over, but object {object} still has its mark, which would mislead the next one.</source>
        <translation>Faute&#xa0;: la collecte est terminée, mais l’objet {object} porte encore sa marque, ce qui tromperait la suivante.</translation>
    </message>
    <message>
        <source>Fault: object {object} was garbage when this whole collection began, and it has not been freed.</source>
        <translation>Faute&#xa0;: l’objet {object} était inaccessible au début de cette collecte complète, et il n’a pas été libéré.</translation>
    </message>
    <message>
        <source>Fault: nothing points at object {object}, and it has not been freed.</source>
        <translation>Faute&#xa0;: rien ne pointe vers l’objet {object}, et il n’a pas été libéré.</translation>
    </message>
    <message>
        <source>Fault: the count of object {object} is {a}, but it should be {b}.</source>
        <translation>Faute&#xa0;: le compteur de l’objet {object} vaut {a}, mais devrait valoir {b}.</translation>
    </message>
    <message>
        <source>Fault: {place} points from an old object at the young object {object}, but it is not remembered.</source>
        <translation>Faute&#xa0;: {place} pointe d’un objet ancien vers le jeune objet {object}, mais cette référence n’est pas mémorisée.</translation>
    </message>
    <message>
        <source>Fault: {place} is remembered, but it does not point from an old object at a young one.</source>
        <translation>Faute&#xa0;: {place} figure parmi les références mémorisées, mais ne pointe pas d’un objet ancien vers un jeune.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>couleur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>trial count</source>
        <translation>compteur d’essai</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>mémorisée</translation>
    </message>
    <message>
        <source>Does the program run to its end? If not, say why, and answer the rest for the moment when it stops.</source>
        <translation>Le programme va-t-il jusqu’au bout&#xa0;? Sinon, dites pourquoi, et répondez à la suite pour le moment où il s’arrête.</translation>
    </message>
    <message>
        <source>Which freed objects, if any, does a root still reach at the end?</source>
        <translation>Quels objets libérés, s’il y en a, une racine atteint-elle encore à la fin&#xa0;?</translation>
    </message>
    <message>
        <source>Give each object&apos;s address at the end, or a dash if it is not in the heap.</source>
        <translation>Donnez l’adresse de chaque objet à la fin, ou un tiret s’il n’est pas dans le tas.</translation>
    </message>
    <message>
        <source>count</source>
        <translation>compteur</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>Give each object&apos;s count at the end, or a dash if it is not in the heap.</source>
        <translation>Donnez le compteur de chaque objet à la fin, ou un tiret s’il n’est pas dans le tas.</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>génération</translation>
    </message>
    <message>
        <source>In which order are the objects visited? If there are several collections, give the last.</source>
        <translation>Dans quel ordre les objets sont-ils visités&#xa0;? S’il y a plusieurs collectes, donnez la dernière.</translation>
    </message>
    <message>
        <source>Which objects are freed?</source>
        <translation>Quels objets sont libérés&#xa0;?</translation>
    </message>
    <message>
        <source>Which objects are freed, and in which order?</source>
        <translation>Quels objets sont libérés, et dans quel ordre&#xa0;?</translation>
    </message>
    <message>
        <source>Which objects, if any, are garbage at the end and not freed?</source>
        <translation>Quels objets, s’il y en a, sont inatteignables à la fin sans être libérés&#xa0;?</translation>
    </message>
    <message>
        <source>collector fault</source>
        <translation>faute du ramasse-miettes</translation>
    </message>
    <message>
        <source>The collector uses “{name}”, which its descriptor does not declare.</source>
        <translation>Le ramasse-miettes utilise «&#xa0;{name}&#xa0;», que son descripteur ne déclare pas.</translation>
    </message>
    <message>
        <source>Fault: the collector follows {place} to address {a}, where no object starts.</source>
        <translation>Faute&#xa0;: le ramasse-miettes suit {place} jusqu’à l’adresse {a}, où ne commence aucun objet.</translation>
    </message>
    <message>
        <source>Fault: the collector looks for an object at address {a}, where none starts.</source>
        <translation>Faute&#xa0;: le ramasse-miettes cherche un objet à l’adresse {a}, où aucun ne commence.</translation>
    </message>
    <message>
        <source>Fault: object {object} is copied again, although its old copy forwards to address {a}.</source>
        <translation>Faute&#xa0;: l’objet {object} est copié de nouveau, alors que son ancienne copie renvoie à l’adresse {a}.</translation>
    </message>
    <message>
        <source>This statement is skipped: this collector runs no collection.</source>
        <translation>Cette instruction est ignorée&#xa0;: ce ramasse-miettes ne fait pas de collecte.</translation>
    </message>
    <message>
        <source>The collector has dealt with this statement.</source>
        <translation>Le ramasse-miettes a traité cette instruction.</translation>
    </message>
    <message>
        <source>Fault: the write barrier returns without making the store in {place}.</source>
        <translation>Faute&#xa0;: la barrière d’écriture se termine sans avoir écrit dans {place}.</translation>
    </message>
    <message>
        <source>Fault: the collector frees object {object}, which it has already freed.</source>
        <translation>Faute&#xa0;: le ramasse-miettes libère l’objet {object}, qu’il a déjà libéré.</translation>
    </message>
    <message>
        <source>Fault: the collector ends a collection that it has not begun with mt_begin_collection.</source>
        <translation>Faute&#xa0;: le ramasse-miettes termine une collecte qu’il n’a pas commencée par mt_begin_collection.</translation>
    </message>
    <message>
        <source>Fault: the collector has not ended its collection with mt_end_collection.</source>
        <translation>Faute&#xa0;: le ramasse-miettes n’a pas terminé sa collecte par mt_end_collection.</translation>
    </message>
    <message>
        <source>The collector makes the fault “{name}” before the first step.</source>
        <translation>Le ramasse-miettes commet la faute «&#xa0;{name}&#xa0;» avant la première étape.</translation>
    </message>
    <message>
        <source>Fault: the collector gives {a} as an object, but no object has that number. It may be an address, or null.</source>
        <translation>Faute&#xa0;: le ramasse-miettes donne {a} comme objet, mais aucun objet ne porte ce numéro. C’est peut-être une adresse, ou null.</translation>
    </message>
    <message>
        <source>Fault: the collector gives {a} as a root or a field, but none has that number.</source>
        <translation>Faute&#xa0;: le ramasse-miettes donne {a} comme racine ou champ, mais aucun ne porte ce numéro.</translation>
    </message>
    <message>
        <source>Fault: the collector gives {a} as a space, a state or a cost, but none has that number.</source>
        <translation>Faute&#xa0;: le ramasse-miettes donne {a} comme espace, état ou coût, mais aucun ne porte ce numéro.</translation>
    </message>
    <message>
        <source>Fault: the collector marks, keeps or moves object {object}, which it has freed.</source>
        <translation>Faute&#xa0;: le ramasse-miettes marque, conserve ou déplace l’objet {object}, qu’il a libéré.</translation>
    </message>
    <message>
        <source>Fault: the collector gives object {object} a state that needs mt_keep, mt_free_object or mt_retain.</source>
        <translation>Faute&#xa0;: le ramasse-miettes donne à l’objet {object} un état qui exige mt_keep, mt_free_object ou mt_retain.</translation>
    </message>
    <message>
        <source>Fault: the collector adds to a list something that is already linked.</source>
        <translation>Faute&#xa0;: le ramasse-miettes ajoute à une liste un élément déjà chaîné.</translation>
    </message>
    <message>
        <source>Fault: the collector takes out of a list something that is not in it.</source>
        <translation>Faute&#xa0;: le ramasse-miettes retire d’une liste un élément qui n’y figure pas.</translation>
    </message>
    <message>
        <source>Fault: the collector uses a queue as a linked list.</source>
        <translation>Faute&#xa0;: le ramasse-miettes utilise une file comme une liste chaînée.</translation>
    </message>
</context>
<context>
    <name>document</name>
    <message>
        <source>This computer has run out of memory. Try a smaller scenario or export.</source>
        <translation>Cet ordinateur n’a plus de mémoire. Essayez un scénario ou un export plus petit.</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {cause}</source>
        <translation>Ligne {line}, colonne {column}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{file}, line {line}, column {column}: {cause}</source>
        <translation>{file}, ligne {line}, colonne {column}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Cannot read {file}: there is no such file.</source>
        <translation>Impossible de lire {file}&#xa0;: ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot read {file}: it is a folder.</source>
        <translation>Impossible de lire {file}&#xa0;: c’est un dossier.</translation>
    </message>
    <message>
        <source>Cannot read {file}: permission is denied.</source>
        <translation>Impossible de lire {file}&#xa0;: permission refusée.</translation>
    </message>
    <message>
        <source>Cannot read {file}. The system says: {cause}</source>
        <translation>Impossible de lire {file}. Le système indique&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{file} passes the limit of 64 MiB for a file.</source>
        <translation>{file} dépasse la limite de 64 Mio par fichier.</translation>
    </message>
    <message>
        <source>Cannot write {file}: its folder does not exist.</source>
        <translation>Impossible d’écrire {file}&#xa0;: son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot write {file}: it is a folder.</source>
        <translation>Impossible d’écrire {file}&#xa0;: c’est un dossier.</translation>
    </message>
    <message>
        <source>Cannot write {file}: the disk is full.</source>
        <translation>Impossible d’écrire {file}&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>Cannot write {file}: permission is denied, or the disk is full.</source>
        <translation>Impossible d’écrire {file}&#xa0;: permission refusée, ou disque plein.</translation>
    </message>
    <message>
        <source>Cannot write {file}. The system says: {cause}</source>
        <translation>Impossible d’écrire {file}. Le système indique&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}, or nothing.</source>
        <translation>Saisissez un nombre entier de {low} à {high}, ou rien.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from {low} to {high}.</source>
        <translation>La graine doit être un nombre entier de {low} à {high}.</translation>
    </message>
    <message>
        <source>The number of objects must be a whole number from {low} to {high}.</source>
        <translation>Le nombre d’objets doit être un entier de {low} à {high}.</translation>
    </message>
    <message>
        <source>This heap has no such root. Choose an object from {low} to {high}, or none.</source>
        <translation>Ce tas n’a pas cette racine. Choisissez un objet de {low} à {high}, ou aucun.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Exact.</translation>
    </message>
    <message>
        <source>No, it is kept.</source>
        <translation>Non, il est gardé.</translation>
    </message>
    <message>
        <source>No, it is freed.</source>
        <translation>Non, il est libéré.</translation>
    </message>
    <message>
        <source>No, the answer is {answer}.</source>
        <translation>Non, la réponse est {answer}.</translation>
    </message>
    <message>
        <source>Object {object} is freed, but a reference to it is still in use: it dangles.</source>
        <translation>L’objet {object} est libéré, mais une référence vers lui sert encore&#xa0;: elle est pendante.</translation>
    </message>
    <message>
        <source>Object {object} is freed.</source>
        <translation>L’objet {object} est libéré.</translation>
    </message>
    <message>
        <source>Object {object} is garbage: no root reaches it.</source>
        <translation>L’objet {object} est inatteignable&#xa0;: aucune racine ne mène à lui.</translation>
    </message>
    <message>
        <source>Object {object} is new, and is about to be stored.</source>
        <translation>L’objet {object} est nouveau, et va être rangé dans une racine ou un champ.</translation>
    </message>
    <message>
        <source>Object {object} is alive: {path}</source>
        <translation>L’objet {object} est vivant&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Step {step} of {last}</source>
        <translation>Étape {step} sur {last}</translation>
    </message>
    <message>
        <source>There is no lesson called “{name}”. “miettes-cli list” shows them all.</source>
        <translation>Aucune leçon ne s’appelle «&#xa0;{name}&#xa0;». «&#xa0;miettes-cli list&#xa0;» les affiche toutes.</translation>
    </message>
    <message>
        <source>Random heap of {count} objects, seed {seed}</source>
        <translation>Tas aléatoire de {count} objets, graine {seed}</translation>
    </message>
    <message>
        <source>Two cycles</source>
        <translation>Deux cycles</translation>
    </message>
    <message>
        <source>Exercise {seed}</source>
        <translation>Exercice {seed}</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>“{value}” is not a step from 0 to {last}, nor a range such as 0-{last}.</source>
        <translation>«&#xa0;{value}&#xa0;» n’est ni une étape de 0 à {last}, ni une plage comme 0-{last}.</translation>
    </message>
    <message numerus="yes">
        <source>{list} and %n more</source>
        <translation>
            <numerusform>{list} et %n autre</numerusform>
            <numerusform>{list} et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>English</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>{object} by {number}</source>
        <translation>{object} de {number}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>The name “{file}” must end in .svg, .png, .pdf, .html or .csv.</source>
        <translation>Le nom «&#xa0;{file}&#xa0;» doit finir par .svg, .png, .pdf, .html ou .csv.</translation>
    </message>
    <message>
        <source>Plots are exported as SVG, PNG or PDF.</source>
        <translation>Les courbes s’exportent en SVG, PNG ou PDF.</translation>
    </message>
    <message>
        <source>A handout or a worksheet is exported as PDF.</source>
        <translation>Un polycopié ou une feuille d’exercice s’exporte en PDF.</translation>
    </message>
    <message>
        <source>An export of {count} steps passes the limit of {number}. Choose a range of steps, such as 0-99 (on the command line: --step 0-99).</source>
        <translation>Un export de {count} étapes dépasse la limite de {number}. Choisissez une plage d’étapes, comme 0-99 (en ligne de commande&#xa0;: --step 0-99).</translation>
    </message>
    <message>
        <source>Choose at least one panel.</source>
        <translation>Choisissez au moins un panneau.</translation>
    </message>
    <message>
        <source>A worksheet holds at most {objects} objects and {statements} statements. Choose a smaller scenario, or variants.</source>
        <translation>Une feuille d’exercice contient au plus {objects} objets et {statements} instructions. Choisissez un scénario plus petit, ou des variantes.</translation>
    </message>
    <message>
        <source>An image of {width} by {height} pixels passes the limit of {side} a side or 100 million in all. Choose a smaller scale or fewer panels, or use SVG or PDF.</source>
        <translation>Une image de {width} sur {height} pixels dépasse la limite de {side} par côté ou de 100 millions en tout. Choisissez une échelle plus petite ou moins de panneaux, ou utilisez SVG ou PDF.</translation>
    </message>
    <message>
        <source>The web page would pass the limit of {number} MiB. Choose fewer steps or fewer panels.</source>
        <translation>La page web dépasserait la limite de {number} Mio. Choisissez moins d’étapes ou moins de panneaux.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Étapes par seconde</translation>
    </message>
    <message>
        <source>This build has no SVG writer. Export as PNG or PDF.</source>
        <translation>Cette version ne sait pas écrire de SVG. Exportez en PNG ou en PDF.</translation>
    </message>
    <message>
        <source>Variant {number}</source>
        <translation>Variante {number}</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Answer key (seed {seed})</source>
        <translation>Corrigé (graine {seed})</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Collector: {collector}. Each space has {cells} cells, and the second starts at address {base}.</source>
        <translation>Ramasse-miettes&#xa0;: {collector}. Chaque espace a {cells} cellules, et le second commence à l’adresse {base}.</translation>
    </message>
    <message>
        <source>Collector: {collector}. The heap has {cells} cells.</source>
        <translation>Ramasse-miettes&#xa0;: {collector}. Le tas a {cells} cellules.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Yes, it does.</source>
        <translation>Oui.</translation>
    </message>
    <message>
        <source>There is no root.</source>
        <translation>Il n’y a pas de racine.</translation>
    </message>
    <message>
        <source>Roots, in their order: {roots}</source>
        <translation>Racines, dans leur ordre&#xa0;: {roots}</translation>
    </message>
    <message>
        <source>{file} is the scenario&apos;s own file, which the export would destroy. Choose another name.</source>
        <translation>{file} est le fichier du scénario lui-même, que l’export détruirait. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A table of {count} rows passes the {number} that a spreadsheet holds. Choose fewer steps.</source>
        <translation>Un tableau de {count} lignes dépasse les {number} que contient un tableur. Choisissez moins d’étapes.</translation>
    </message>
    <message>
        <source>A table of {count} rows passes the {number} that a spreadsheet holds. Choose fewer steps, or leave out objects freed earlier (on the command line: --live).</source>
        <translation>Un tableau de {count} lignes dépasse les {number} que contient un tableur. Choisissez moins d’étapes, ou omettez les objets déjà libérés (en ligne de commande&#xa0;: --live).</translation>
    </message>
    <message>
        <source>The export would pass the limit of 1 GiB. Choose a range of steps, such as 0-99 (on the command line: --step 0-99).</source>
        <translation>L’export dépasserait la limite de 1 Gio. Choisissez une plage d’étapes, par exemple 0-99 (en ligne de commande&#xa0;: --step 0-99).</translation>
    </message>
    <message>
        <source>The starting heap does not fit under this collector, so there is nothing to ask. Choose a larger heap.</source>
        <translation>Le tas initial ne tient pas sous ce ramasse-miettes&#xa0;: il n’y a rien à demander. Choisissez un tas plus grand.</translation>
    </message>
    <message>
        <source>{cells} cells from address {base}</source>
        <translation>{cells} cases à partir de l’adresse {base}</translation>
    </message>
    <message>
        <source>Collector: {collector}. Its spaces have {spaces}.</source>
        <translation>Ramasse-miettes&#xa0;: {collector}. Ses espaces comptent {spaces}.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Cheney&apos;s scan</source>
        <translation>Le parcours de Cheney</translation>
    </message>
    <message>
        <source>The copies between “scan” and “free” are the worklist. They land in the order reached, whatever their old order.</source>
        <translation>Les copies situées entre «&#xa0;scan&#xa0;» et «&#xa0;free&#xa0;» forment la liste de travail. Elles arrivent dans l’ordre où on les atteint, quel que soit leur ordre d’origine.</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>La compaction</translation>
    </message>
    <message>
        <source>This is the heap of the lesson on fragmentation. Its nine free cells are now one block, so the object fits.</source>
        <translation>C’est le tas de la leçon sur la fragmentation. Ses neuf cellules libres forment maintenant un seul bloc&#xa0;: l’objet y tient.</translation>
    </message>
    <message>
        <source>Counting and its cascade</source>
        <translation>Le comptage et sa cascade</translation>
    </message>
    <message>
        <source>Each badge counts the arrows that arrive at its object. Watch what one store sets off.</source>
        <translation>Chaque pastille compte les flèches qui arrivent à son objet. Regardez ce qu’une seule écriture déclenche.</translation>
    </message>
    <message>
        <source>Three objects went at once, with no collection. D lost one reference and kept the other.</source>
        <translation>Trois objets sont partis d’un coup, sans collecte. D a perdu une référence et gardé l’autre.</translation>
    </message>
    <message>
        <source>Deferred counting</source>
        <translation>Le comptage différé</translation>
    </message>
    <message>
        <source>The root p walks along the list. Roots are not counted, so these stores cost nothing.</source>
        <translation>La racine p avance le long de la liste. Les racines ne sont pas comptées&#xa0;: ces écritures ne coûtent rien.</translation>
    </message>
    <message>
        <source>A is garbage, but a count of 0 does not prove it. The collection must look at the roots.</source>
        <translation>A est inatteignable, mais un compteur à 0 ne le prouve pas. La collecte doit regarder les racines.</translation>
    </message>
    <message>
        <source>The deletion barrier</source>
        <translation>La barrière de suppression</translation>
    </message>
    <message>
        <source>The same two stores as in the lost object. This barrier sees the second, which removes an old reference to C.</source>
        <translation>Les deux mêmes écritures que dans l’objet perdu. Cette barrière voit la seconde, qui supprime une ancienne référence vers C.</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>La fragmentation</translation>
    </message>
    <message>
        <source>Nine cells are free, but in three holes of three. The next object needs five in a row.</source>
        <translation>Neuf cellules sont libres, mais en trois trous de trois. Le prochain objet en demande cinq à la suite.</translation>
    </message>
    <message>
        <source>The insertion barrier</source>
        <translation>La barrière d’insertion</translation>
    </message>
    <message>
        <source>The same two stores as in the lost object. This barrier sees the first, which makes a new reference to C.</source>
        <translation>Les deux mêmes écritures que dans l’objet perdu. Cette barrière voit la première, qui crée une nouvelle référence vers C.</translation>
    </message>
    <message>
        <source>A leak and a dangling pointer</source>
        <translation>Une fuite et un pointeur pendant</translation>
    </message>
    <message>
        <source>The program dropped A without freeing it, and now it never can: a leak.</source>
        <translation>Le programme a lâché A sans le libérer, et ne le pourra plus jamais&#xa0;: c’est une fuite.</translation>
    </message>
    <message>
        <source>B is freed, yet p and q still point at it: two dangling pointers.</source>
        <translation>B est libéré, mais p et q pointent encore sur lui&#xa0;: deux pointeurs pendants.</translation>
    </message>
    <message>
        <source>The cycle that leaks</source>
        <translation>Le cycle qui fuit</translation>
    </message>
    <message>
        <source>B and C keep each other&apos;s counts above 0. No root reaches them, and counting will never free them.</source>
        <translation>B et C maintiennent mutuellement leurs compteurs au-dessus de 0. Aucune racine ne les atteint, et le comptage ne les libérera jamais.</translation>
    </message>
    <message>
        <source>The lost object</source>
        <translation>L’objet perdu</translation>
    </message>
    <message>
        <source>The program is about to move C from grey B to black A, which the collector will not look at again.</source>
        <translation>Le programme va faire passer C de B, gris, à A, noir, que le ramasse-miettes ne regardera plus.</translation>
    </message>
    <message>
        <source>Marking depth first</source>
        <translation>Marquer en profondeur</translation>
    </message>
    <message>
        <source>A stack finishes one branch before it starts the next. The order changes, and the survivors do not.</source>
        <translation>Une pile termine une branche avant d’entamer la suivante. L’ordre change, mais pas les survivants.</translation>
    </message>
    <message>
        <source>Marking breadth first</source>
        <translation>Marquer en largeur</translation>
    </message>
    <message>
        <source>A FIFO worklist visits the tree level by level. Compare with the next lesson, which has the same heap.</source>
        <translation>Une liste de travail FIFO visite l’arbre niveau par niveau. Comparez avec la leçon suivante, qui a le même tas.</translation>
    </message>
    <message>
        <source>Reuse without copying</source>
        <translation>Réutiliser sans copier</translation>
    </message>
    <message>
        <source>B&apos;s block is on the free list, and nothing has moved. Only an object of size 4 can take it.</source>
        <translation>Le bloc de B est dans la liste de blocs libres, et rien n’a bougé. Seul un objet de taille 4 peut le prendre.</translation>
    </message>
    <message>
        <source>Old garbage keeps young objects alive</source>
        <translation>Un ancien inatteignable retient des jeunes</translation>
    </message>
    <message>
        <source>All four objects are garbage, but a young collection takes the old A for live.</source>
        <translation>Les quatre objets sont inatteignables, mais une collecte jeune tient l’ancien A pour vivant.</translation>
    </message>
    <message>
        <source>B and C were even promoted. Only a full collection frees them.</source>
        <translation>B et C ont même été promus. Seule une collecte complète les libère.</translation>
    </message>
    <message>
        <source>Reachability</source>
        <translation>Ce qui est atteignable</translation>
    </message>
    <message>
        <source>An object is live if a path of references leads to it from a root. E points at a live object, but nothing leads to E.</source>
        <translation>Un objet est vivant si un chemin de références y mène depuis une racine. E pointe sur un objet vivant, mais rien ne mène à E.</translation>
    </message>
    <message>
        <source>B has just lost its only path. D still has one, through C.</source>
        <translation>B vient de perdre son seul chemin. D en a encore un, par C.</translation>
    </message>
    <message>
        <source>The remembered reference</source>
        <translation>L’arête mémorisée</translation>
    </message>
    <message>
        <source>Tracing never enters an old object. Without the remembered reference, nothing would lead to C.</source>
        <translation>Le parcours n’entre jamais dans un objet ancien. Sans l’arête mémorisée, rien ne mènerait à C.</translation>
    </message>
    <message>
        <source>A shared object is copied once</source>
        <translation>Un objet partagé est copié une fois</translation>
    </message>
    <message>
        <source>A and B both point at S. The first to be scanned copies it, and the second finds its forwarding address.</source>
        <translation>A et B pointent tous deux sur S. Le premier visité le copie, et le second trouve son adresse de renvoi.</translation>
    </message>
    <message>
        <source>Trial deletion</source>
        <translation>La suppression à l’essai</translation>
    </message>
    <message>
        <source>There are two cycles. Once the references among these objects are subtracted, only the one that a root holds has a count left.</source>
        <translation>Il y a deux cycles. Une fois soustraites les références entre ces objets, seul celui qu’une racine tient garde un compteur non nul.</translation>
    </message>
    <message>
        <source>Cyclic garbage</source>
        <translation>Des cycles inatteignables</translation>
    </message>
    <message>
        <source>A growing list</source>
        <translation>Une liste qui grandit</translation>
    </message>
    <message>
        <source>Mixed sizes</source>
        <translation>Des tailles variées</translation>
    </message>
    <message>
        <source>Small objects that last, between others that die: the holes get in the way of large ones.</source>
        <translation>De petits objets durables, entre d’autres qui meurent&#xa0;: les trous gênent les gros.</translation>
    </message>
    <message>
        <source>Short-lived temporaries</source>
        <translation>Des temporaires éphémères</translation>
    </message>
    <message>
        <source>A little data that lasts, then a million objects that die at once.</source>
        <translation>Un peu de données durables, puis un million d’objets qui meurent aussitôt.</translation>
    </message>
    <message>
        <source>A long-lived tree with churn</source>
        <translation>Un arbre durable sans cesse modifié</translation>
    </message>
    <message>
        <source>Build the tree level by level, threading its nodes on a ring.</source>
        <translation>Construire l’arbre niveau par niveau, en enfilant ses nœuds sur un anneau.</translation>
    </message>
    <message>
        <source>Go round it, replacing data and dropping temporaries. Each round asks for a collection.</source>
        <translation>En faire le tour, en remplaçant des données et en lâchant des temporaires. Chaque tour demande une collecte.</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New scenario</source>
        <translation>&amp;Nouveau scénario</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved text</source>
        <translation>Récupérer du &amp;texte non enregistré</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Export &amp;this step…</source>
        <translation>Exporter &amp;cette étape…</translation>
    </message>
    <message>
        <source>&amp;Export slides, handouts and more…</source>
        <translation>E&amp;xporter des diapositives, des polycopiés…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Copy this step as an image</source>
        <translation>&amp;Copier cette étape comme image</translation>
    </message>
    <message>
        <source>&amp;Find an object</source>
        <translation>C&amp;hercher un objet</translation>
    </message>
    <message>
        <source>&amp;Reset the panels</source>
        <translation>&amp;Réinitialiser les panneaux</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Animate changes</source>
        <translation>&amp;Animer les changements</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>Mode &amp;présentation</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>L&amp;ecture</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>&amp;Lecture ou pause</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>Étape &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Étape &amp;suivante</translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation>Phase précédente</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Phase suivante</translation>
    </message>
    <message>
        <source>Previous statement</source>
        <translation>Instruction précédente</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>Instruction suivante</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>About this &amp;collector</source>
        <translation>À propos de &amp;ce ramasse-miettes</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Ramasse-miettes</source>
        <translation>À &amp;propos de Ramasse-miettes</translation>
    </message>
</context>
<context>
    <name>picture</name>
    <message>
        <source>Heading</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudo-code</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>root</source>
        <translation>racine</translation>
    </message>
    <message>
        <source>young</source>
        <translation>jeune</translation>
    </message>
    <message>
        <source>old</source>
        <translation>ancien</translation>
    </message>
    <message>
        <source>active</source>
        <translation>actif</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>inatteignable</translation>
    </message>
    <message>
        <source>dangling</source>
        <translation>pendante</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>free cells: {free} of {all} · largest free block: {largest}</source>
        <translation>cellules libres&#xa0;: {free} sur {all} · plus grand bloc libre&#xa0;: {largest}</translation>
    </message>
    <message>
        <source>cells: {all}</source>
        <translation>cellules&#xa0;: {all}</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>statements executed</source>
        <translation>instructions exécutées</translation>
    </message>
    <message>
        <source>heap size, in cells</source>
        <translation>taille du tas, en cellules</translation>
    </message>
    <message>
        <source>Cells in use</source>
        <translation>Cellules occupées</translation>
    </message>
    <message>
        <source>Pauses (work in one statement)</source>
        <translation>Pauses (travail par instruction)</translation>
    </message>
    <message>
        <source>Fragmentation (%)</source>
        <translation>Fragmentation (%)</translation>
    </message>
    <message>
        <source>Collections, by heap size</source>
        <translation>Collectes, selon la taille du tas</translation>
    </message>
    <message>
        <source>Work per collection, by heap size</source>
        <translation>Travail par collecte, selon la taille du tas</translation>
    </message>
    <message>
        <source>live cells</source>
        <translation>cellules vivantes</translation>
    </message>
    <message>
        <source>cells: {all} · height: share in use · colour: state</source>
        <translation>cellules&#xa0;: {all} · hauteur&#xa0;: part occupée · couleur&#xa0;: état</translation>
    </message>
    <message>
        <source>freed too early</source>
        <translation>libéré trop tôt</translation>
    </message>
    <message>
        <source>hidden while you practise</source>
        <translation>contenu masqué pendant l’exercice</translation>
    </message>
    <message>
        <source>{collector} ended early, at statement {turn}: {outcome}.</source>
        <translation>{collector}&#xa0;: arrêt prématuré à l’instruction {turn} ({outcome}).</translation>
    </message>
    <message>
        <source>{collector} ended early at the heap sizes with a cross.</source>
        <translation>{collector}&#xa0;: arrêt prématuré aux tailles de tas marquées d’une croix.</translation>
    </message>
    <message>
        <source>No collection runs at these sizes.</source>
        <translation>Aucune collecte n’a lieu à ces tailles.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Gen.</source>
        <translation>Gén.</translation>
    </message>
    <message>
        <source>Addr.</source>
        <translation>Adr.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Refs</source>
        <translation>Réf.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Renvoi</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>old</source>
        <translation>ancien</translation>
    </message>
    <message>
        <source>young</source>
        <translation>jeune</translation>
    </message>
    <message>
        <source>from {address}</source>
        <translation>de {address}</translation>
    </message>
    <message>
        <source>to {address}</source>
        <translation>vers {address}</translation>
    </message>
</context>
<context>
    <name>tabs</name>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’exercer</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>First collector</source>
        <translation>Premier ramasse-miettes</translation>
    </message>
    <message>
        <source>Second collector</source>
        <translation>Second ramasse-miettes</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Calculer</translation>
    </message>
    <message>
        <source>Export the plots…</source>
        <translation>Exporter les courbes…</translation>
    </message>
    <message>
        <source>Costs count work in the model, not time. Point at a heading for its meaning, and click it to sort.</source>
        <translation>Les coûts comptent du travail dans le modèle, pas du temps. Survolez un en-tête pour lire son sens, et cliquez dessus pour trier.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Coûts</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>No heap is prepared.</source>
        <translation>Aucun tas n’est préparé.</translation>
    </message>
    <message>
        <source>{title}, with a heap of {cells} cells</source>
        <translation>{title}, avec un tas de {cells} cellules</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Ramasse-miettes</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Double-click to add an object. Drag its + onto another to add a reference, and drag an arrowhead to change one. Right-click for the name, the size and the rest.</source>
        <translation>Double-cliquez pour ajouter un objet. Tirez son + sur un autre pour ajouter une référence, et tirez une pointe de flèche pour en changer une. Clic droit pour le nom, la taille et le reste.</translation>
    </message>
    <message>
        <source>Type a scenario here, or build one with the mouse. F1 explains the language. For example:</source>
        <translation>Tapez un scénario ici, ou construisez-le à la souris. F1 explique le langage. Par exemple&#xa0;:</translation>
    </message>
    <message>
        <source>Starting heap</source>
        <translation>Tas initial</translation>
    </message>
    <message>
        <source>Add an object</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Add a root</source>
        <translation>Ajouter une racine</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>A figure for each step</source>
        <translation>Une figure par étape</translation>
    </message>
    <message>
        <source>A handout</source>
        <translation>Un polycopié</translation>
    </message>
    <message>
        <source>A worksheet and its key</source>
        <translation>Une feuille d’exercice et son corrigé</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation>Image SVG</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Table (CSV)</source>
        <translation>Tableau (CSV)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Cette étape</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Toutes les étapes</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>Une plage</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Same as the window</source>
        <translation>Celle de la fenêtre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fond transparent</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Steps to a page</source>
        <translation>Étapes par page</translation>
    </message>
    <message>
        <source>Exam variants</source>
        <translation>Variantes d’examen</translation>
    </message>
    <message>
        <source>None: this scenario</source>
        <translation>Aucune&#xa0;: ce scénario</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Première graine</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n file(s).</source>
        <translation>
            <numerusform>Cela crée %n fichier.</numerusform>
            <numerusform>Cela crée %n fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>An export is still running. Wait for it, or cancel it.</source>
        <translation>Un export est encore en cours. Attendez sa fin, ou annulez-le.</translation>
    </message>
    <message numerus="yes">
        <source>This will replace %n existing file(s), such as {file}. Go on?</source>
        <translation>
            <numerusform>Le fichier {file} existe déjà. Le remplacer&#xa0;?</numerusform>
            <numerusform>%n fichiers existent déjà, dont {file}. Les remplacer&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s), starting with {file}.</source>
        <translation>
            <numerusform>Fichier exporté&#xa0;: {file}</numerusform>
            <numerusform>%n fichiers exportés, à partir de {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>This step is on the clipboard, as an image.</source>
        <translation>Cette étape est dans le presse-papiers, comme image.</translation>
    </message>
    <message>
        <source>Graph of the heap</source>
        <translation>Graphe du tas</translation>
    </message>
    <message>
        <source>Root {name}, pointing at {target}</source>
        <translation>Racine {name}, qui pointe sur {target}</translation>
    </message>
    <message>
        <source>Object {name}, {state}, pointing at {targets}</source>
        <translation>Objet {name}, {state}, qui pointe sur {targets}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nouveau nom&#xa0;:</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Size, in cells:</source>
        <translation>Taille, en cellules&#xa0;:</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>Pointer sur</translation>
    </message>
    <message>
        <source>Set the size…</source>
        <translation>Fixer la taille…</translation>
    </message>
    <message>
        <source>Make it young</source>
        <translation>Le rendre jeune</translation>
    </message>
    <message>
        <source>Make it old</source>
        <translation>Le rendre ancien</translation>
    </message>
    <message>
        <source>Add a field pointing at</source>
        <translation>Ajouter un champ pointant sur</translation>
    </message>
    <message>
        <source>Field {name}</source>
        <translation>Champ {name}</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>Retirer le champ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>L’idée</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>Le coût</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Points forts</translation>
    </message>
    <message>
        <source>Weaknesses</source>
        <translation>Points faibles</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Charges de travail</translation>
    </message>
    <message>
        <source>Usage: miettes [FILE]

Opens the window, on a .heap file if one is given. miettes-cli does the same work with no display.</source>
        <translation>Usage&#xa0;: miettes [FICHIER]

Ouvre la fenêtre, sur un fichier .heap s’il y en a un. miettes-cli fait le même travail sans affichage.</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Open it in the editor</source>
        <translation>L’ouvrir dans l’éditeur</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Ouvrir un scénario</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Form and lessons</source>
        <translation>Formulaire et leçons</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithme</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Ajuster le graphe</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Suivre le système</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Ramasse-miettes {version} steps through garbage collectors, forwards and backwards.

It uses Qt {qt} under the GNU LGPL, version 3. The French and Vietnamese texts are model-written.</source>
        <translation>Ramasse-miettes {version} déroule des ramasse-miettes pas à pas, en avant et en arrière.

Il utilise Qt {qt} sous licence GNU LGPL, version 3. Les textes français et vietnamiens sont écrits par un modèle de langue.</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, and double-click to see it all.</source>
        <translation>Molette pour zoomer, glisser pour se déplacer, double-clic pour tout voir.</translation>
    </message>
    <message>
        <source>Object {name}: address {address}, size {size}</source>
        <translation>Objet {name}&#xa0;: adresse {address}, taille {size}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Open this exercise</source>
        <translation>Ouvrir cet exercice</translation>
    </message>
    <message>
        <source>New exercise</source>
        <translation>Nouvel exercice</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>Libéré</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Arrêter ici</translation>
    </message>
    <message>
        <source>No object has that name.</source>
        <translation>Aucun objet ne porte ce nom.</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>Tapez un nombre entier.</translation>
    </message>
    <message>
        <source>Ask for a new exercise, or prepare a heap in the first tab.</source>
        <translation>Demandez un nouvel exercice, ou préparez un tas dans le premier onglet.</translation>
    </message>
    <message>
        <source>Score: {right} out of {asked}</source>
        <translation>Score&#xa0;: {right} sur {asked}</translation>
    </message>
    <message>
        <source>Click the object, or type its name</source>
        <translation>Cliquez sur l’objet, ou tapez son nom</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Tapez un nombre</translation>
    </message>
    <message>
        <source>Finished. Your score is {right} out of {asked}.</source>
        <translation>Terminé. Votre score est de {right} sur {asked}.</translation>
    </message>
    <message>
        <source>Text of the scenario</source>
        <translation>Texte du scénario</translation>
    </message>
    <message>
        <source>The scenario has unsaved changes. Save them?</source>
        <translation>Le scénario a des modifications non enregistrées. Les enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Another program has changed this file. Replace its version with yours?</source>
        <translation>Un autre programme a modifié ce fichier. Remplacer sa version par la vôtre&#xa0;?</translation>
    </message>
    <message>
        <source>This file has bytes that are not UTF-8, and saving will lose them. Save anyway?</source>
        <translation>Ce fichier contient des octets qui ne sont pas de l’UTF-8, et l’enregistrer les fera perdre. Enregistrer quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Your unsaved text has been recovered.</source>
        <translation>Votre texte non enregistré a été récupéré.</translation>
    </message>
    <message>
        <source>Another program has changed {file}.</source>
        <translation>Un autre programme a modifié {file}.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Reload the file, and lose your unsaved changes?</source>
        <translation>Recharger le fichier, et perdre vos modifications non enregistrées&#xa0;?</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collecte</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Tas</translation>
    </message>
    <message>
        <source>Two cycles</source>
        <translation>Deux cycles</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Racine</translation>
    </message>
    <message>
        <source>Number of objects</source>
        <translation>Nombre d’objets</translation>
    </message>
    <message>
        <source>Prepare heap</source>
        <translation>Préparer le tas</translation>
    </message>
    <message>
        <source>Clear result</source>
        <translation>Effacer le résultat</translation>
    </message>
    <message>
        <source>No root</source>
        <translation>Aucune racine</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>The form differs from the heap shown. Prepare the heap to apply it.</source>
        <translation>Le formulaire diffère du tas affiché. Préparez le tas pour l’appliquer.</translation>
    </message>
    <message>
        <source>Statement {turn} of {turns}: {statement}</source>
        <translation>Instruction {turn} sur {turns}&#xa0;: {statement}</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)/s</source>
        <translation>
            <numerusform>%n étape/s</numerusform>
            <numerusform>%n étapes/s</numerusform>
        </translation>
    </message>
    <message>
        <source>of {last}</source>
        <translation>sur {last}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Find an object</source>
        <translation>Chercher un objet</translation>
    </message>
    <message>
        <source>No object has that name at this step.</source>
        <translation>Aucun objet ne porte ce nom à cette étape.</translation>
    </message>
    <message>
        <source>Prepare a heap, choose a lesson, or open a scenario.</source>
        <translation>Préparez un tas, choisissez une leçon ou ouvrez un scénario.</translation>
    </message>
    <message>
        <source>Click a point to see that moment side by side. In a long run, a band spans the least and the most cells in use. Collections that the program asks for count at every heap size.</source>
        <translation>Cliquez sur un point pour voir ce moment côte à côte. Sur une longue exécution, une bande va du minimum au maximum de cellules occupées. Les collectes que le programme demande comptent pour toute taille de tas.</translation>
    </message>
    <message>
        <source>Have the program set it to null</source>
        <translation>Le faire mettre à null par le programme</translation>
    </message>
    <message>
        <source>Set the size of every object…</source>
        <translation>Fixer la taille de tous les objets…</translation>
    </message>
    <message>
        <source>This is not the text in the editor, which has an error. {error}</source>
        <translation>Ceci n’est pas le texte de l’éditeur, qui contient une erreur. {error}</translation>
    </message>
    <message>
        <source>The form chooses another collector or other options than the text does. Write them into the scenario?</source>
        <translation>Le formulaire choisit un autre ramasse-miettes ou d’autres options que le texte. Les écrire dans le scénario&#xa0;?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>Un export est encore en cours. Quitter en l’abandonnant&#xa0;?</translation>
    </message>
    <message>
        <source>A large heap: only what is near the selected object is shown. Escape deselects it.</source>
        <translation>Grand tas&#xa0;: seul le voisinage de l’objet sélectionné est affiché. Échap le désélectionne.</translation>
    </message>
    <message>
        <source>A large heap: only what is near the active object is shown.</source>
        <translation>Grand tas&#xa0;: seul le voisinage de l’objet actif est affiché.</translation>
    </message>
    <message>
        <source>Some text was left unsaved last time.</source>
        <translation>Du texte n’a pas été enregistré la dernière fois.</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Le récupérer</translation>
    </message>
    <message numerus="yes">
        <source>%n numbered image(s) from before, such as {file}, would remain among the new ones. Another name would keep them apart.</source>
        <translation>
            <numerusform>Une ancienne image numérotée, {file}, resterait parmi les nouvelles. Un autre nom éviterait ce mélange.</numerusform>
            <numerusform>%n anciennes images numérotées, dont {file}, resteraient parmi les nouvelles. Un autre nom éviterait ce mélange.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export anyway?</source>
        <translation>Exporter quand même&#xa0;?</translation>
    </message>
    <message>
        <source>The export was cancelled. No file was changed.</source>
        <translation>L’export a été annulé. Aucun fichier n’a été modifié.</translation>
    </message>
    <message>
        <source>Leave out objects freed earlier</source>
        <translation>Omettre les objets déjà libérés</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>As in this language</source>
        <translation>Selon la langue</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV à virgules</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV à points-virgules</translation>
    </message>
    <message>
        <source>miettes opens one file, so “{value}” is left out.</source>
        <translation>miettes n’ouvre qu’un fichier&#xa0;: «&#xa0;{value}&#xa0;» est laissé de côté.</translation>
    </message>
    <message>
        <source>That text could not be recovered.</source>
        <translation>Ce texte n’a pas pu être récupéré.</translation>
    </message>
    <message>
        <source>The scenario&apos;s file has been moved or deleted. Save its text?</source>
        <translation>Le fichier du scénario a été déplacé ou supprimé. Enregistrer son texte&#xa0;?</translation>
    </message>
    <message>
        <source>{file} has an error. {error}</source>
        <translation>{file} contient une erreur. {error}</translation>
    </message>
    <message>
        <source>This is not the text in the editor, which has not been run yet.</source>
        <translation>Ceci n’est pas le texte de l’éditeur, qui n’a pas encore été exécuté.</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted. Its text is still here, unsaved.</source>
        <translation>{file} a été déplacé ou supprimé. Son texte est toujours ici, non enregistré.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>L’enregistrer à nouveau</translation>
    </message>
    <message>
        <source>Nothing was exported, because the text has an error. {error}</source>
        <translation>Rien n’a été exporté, car le texte contient une erreur. {error}</translation>
    </message>
    <message>
        <source>Nothing was exported, because the text has not been run yet.</source>
        <translation>Rien n’a été exporté, car le texte n’a pas encore été exécuté.</translation>
    </message>
    <message>
        <source>Line {line}: {statement}</source>
        <translation>Ligne {line}&#xa0;: {statement}</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the program depend(s) on {name}. Remove it/them too?</source>
        <translation>
            <numerusform>%n ligne du programme dépend de {name}. La supprimer aussi&#xa0;?</numerusform>
            <numerusform>%n lignes du programme dépendent de {name}. Les supprimer aussi&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the program depend(s) on this field of {name}. Remove it/them too?</source>
        <translation>
            <numerusform>%n ligne du programme dépend de ce champ de {name}. La supprimer aussi&#xa0;?</numerusform>
            <numerusform>%n lignes du programme dépendent de ce champ de {name}. Les supprimer aussi&#xa0;?</numerusform>
        </translation>
    </message>
</context>
</TS>
