<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Pair free cards that add up to 13. Free, offline, and with no account.

Released under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL version 3.</source>
        <translation>Associez les cartes libres qui font 13. Gratuit, hors ligne et sans compte.

Publié sous licence MIT. Utilise Qt {qt} et PySide6 sous licence LGPL version 3.</translation>
    </message>
    <message>
        <source>About Links Solitaire</source>
        <translation>À propos de Links Solitaire</translation>
    </message>
    <message>
        <source>Open Data Folder</source>
        <translation>Ouvrir le dossier des données</translation>
    </message>
    <message>
        <source>No file manager answered. Your games are kept in:</source>
        <translation>Aucun gestionnaire de fichiers n’a répondu. Vos parties sont dans&#xa0;:</translation>
    </message>
    <message>
        <source>Paste it into the page that is opening in your browser.</source>
        <translation>Collez-le dans la page qui s’ouvre dans votre navigateur.</translation>
    </message>
    <message>
        <source>Paste it into a message to whoever gave you the game.</source>
        <translation>Collez-le dans un message à la personne qui vous a fourni le jeu.</translation>
    </message>
    <message>
        <source>A report with the version, your system and this game is copied.</source>
        <translation>Un rapport avec la version, votre système et cette partie a été copié.</translation>
    </message>
</context>
<context>
    <name>AdviceNotices</name>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>The coach could not work this out. Please try again.</source>
        <translation>Le coach n’a pas trouvé de réponse. Veuillez réessayer.</translation>
    </message>
    <message>
        <source>The coach cannot tell from here, and will not guess. Try a few moves later.</source>
        <translation>Le coach ne peut pas trancher ici, et préfère ne pas deviner. Réessayez dans quelques coups.</translation>
    </message>
    <message>
        <source>{grade}: {move}</source>
        <translation>{grade}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Reprendre le coup</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Playing a winning line.</source>
        <translation>Voici une façon de gagner.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Your links: {links}.</source>
        <translation>Vos liens&#xa0;: {links}.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Backed up to “{name}”.</source>
        <translation>Sauvegardé dans «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>On another computer, open it with Game → Restore.</source>
        <translation>Sur un autre ordinateur, ouvrez ce fichier par Partie → Restaurer.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Rien n’a été sauvegardé.</translation>
    </message>
    <message>
        <source>Lose what “{name}” holds?</source>
        <translation>Perdre le contenu de «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>To lose nothing, restore it first or choose another name.</source>
        <translation>Pour ne rien perdre, restaurez-la d’abord ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>To lose nothing, choose another name.</source>
        <translation>Pour ne rien perdre, choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>“{name}” could not be restored, and nothing has changed.</source>
        <translation>«&#xa0;{name}&#xa0;» n’a pas pu être restauré, et rien n’a changé.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Its last game is from {date}.</source>
        <translation>Sa dernière partie date du {date}.</translation>
    </message>
    <message>
        <source>Whatever this computer lacks is added, and nothing is deleted.</source>
        <translation>Ce qui manque à cet ordinateur est ajouté, et rien n’est effacé.</translation>
    </message>
    <message>
        <source>Also use its settings</source>
        <translation>Reprendre aussi ses préférences</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>The settings could not be restored.</source>
        <translation>Les préférences n’ont pas pu être restaurées.</translation>
    </message>
    <message>
        <source>Added: {contents}.</source>
        <translation>Ajouté&#xa0;: {contents}.</translation>
    </message>
    <message numerus="yes">
        <source>Brought up to date: %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie mise à jour.</numerusform>
            <numerusform>%Ln parties mises à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer already had all its games.</source>
        <translation>Cet ordinateur avait déjà toutes ses parties.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>It holds {contents}.</source>
        <translation>La sauvegarde contient {contents}.</translation>
    </message>
    <message>
        <source>It holds no game yet.</source>
        <translation>La sauvegarde ne contient encore aucune partie.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson(s)</source>
        <translation>
            <numerusform>%Ln leçon</numerusform>
            <numerusform>%Ln leçons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved puzzle(s)</source>
        <translation>
            <numerusform>%Ln problème résolu</numerusform>
            <numerusform>%Ln problèmes résolus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stop(s) of the Journey</source>
        <translation>
            <numerusform>%Ln étape du Voyage</numerusform>
            <numerusform>%Ln étapes du Voyage</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message>
        <source>The game of the calendar</source>
        <translation>Jeu du calendrier</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Daily Deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non jouée</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>See</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>★ Every day won</source>
        <translation>★ Mois complet</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>ChooseDealDialog</name>
    <message>
        <source>Choose a Deal</source>
        <translation>Choisir une donne</translation>
    </message>
    <message>
        <source>Deal &amp;number:</source>
        <translation>&amp;Numéro de la donne&#xa0;:</translation>
    </message>
    <message>
        <source>From 1 to 2,147,483,647. A number always gives the same cards.</source>
        <translation>De 1 à 2&#xa0;147&#xa0;483&#xa0;647. Un numéro donne toujours les mêmes cartes.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <translation>Le Vo&amp;yage</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stop</source>
        <translation>Étape s&amp;uivante</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <translation>&amp;Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;Level and Rules</source>
        <translation>Ni&amp;veau et règles</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <translation>Donne du &amp;jour</translation>
    </message>
    <message>
        <source>&amp;Back to Your Game</source>
        <translation>Revenir à votre part&amp;ie</translation>
    </message>
    <message>
        <source>&amp;Choose Deal…</source>
        <translation>&amp;Choisir une donne…</translation>
    </message>
    <message>
        <source>&amp;Restart Deal</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Change &amp;Game</source>
        <translation>Chan&amp;ger de jeu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Res&amp;taurer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Règles maison…</translation>
    </message>
    <message>
        <source>&amp;House Rules: {rules}…</source>
        <translation>&amp;Règles maison&#xa0;: {rules}…</translation>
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
        <source>&amp;Copy Game</source>
        <translation>&amp;Copier la partie</translation>
    </message>
    <message>
        <source>Copy Deal &amp;Number</source>
        <translation>Copier le &amp;numéro de la donne</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Number</source>
        <translation>C&amp;oller une partie ou un numéro</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Préférences</translation>
    </message>
    <message>
        <source>The &amp;Count</source>
        <translation>Le &amp;décompte</translation>
    </message>
    <message>
        <source>Cards &amp;to Come</source>
        <translation>Cartes à &amp;venir</translation>
    </message>
    <message>
        <source>Cards &amp;Seen</source>
        <translation>Cartes v&amp;ues</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>S&amp;on</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Plein &amp;écran</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>Montrer la &amp;solution</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation>&amp;Analyser cette partie</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>S’&amp;entraîner</translation>
    </message>
    <message>
        <source>One-Minute &amp;Lesson</source>
        <translation>&amp;Leçon d’une minute</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>Send &amp;Feedback</source>
        <translation>&amp;Envoyer un commentaire</translation>
    </message>
    <message>
        <source>&amp;About Links Solitaire</source>
        <translation>À &amp;propos de Links Solitaire</translation>
    </message>
    <message>
        <source>Nothing to train today. Your own mistakes come back here on later days.</source>
        <translation>Rien à travailler aujourd’hui. Vos erreurs reviennent ici les jours suivants.</translation>
    </message>
</context>
<context>
    <name>CountStrip</name>
    <message>
        <source>The count</source>
        <translation>Le décompte</translation>
    </message>
    <message>
        <source>Cards to Come</source>
        <translation>Cartes à venir</translation>
    </message>
    <message>
        <source>Cards to Come: the ranks that are still in the stock</source>
        <translation>Cartes à venir&#xa0;: les valeurs qui restent dans la pioche</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>The chips below count the pairs to make between two piles. At ×0, save those cards for the ones that you draw.</source>
        <translation>Les pastilles comptent les paires à faire entre deux piles. À ×0, gardez ces cartes pour celles que vous piocherez.</translation>
    </message>
    <message>
        <source>{pair}: all four pairs are made.</source>
        <translation>{pair}&#xa0;: les quatre paires sont faites.</translation>
    </message>
    <message>
        <source>{pair}: make none inside the piles. The stock and waste need them all.</source>
        <translation>{pair}&#xa0;: aucune paire à faire dans les piles. La pioche et la défausse ont besoin de ces cartes.</translation>
    </message>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <translation>
            <numerusform>{pair}&#xa0;: encore %n paire à faire dans les piles.</numerusform>
            <numerusform>{pair}&#xa0;: encore %n paires à faire dans les piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} in the stock or waste has no partner: the piles are short of {ranks}.</source>
        <translation>{card} de la pioche ou de la défausse reste sans partenaire&#xa0;: il manque des {ranks} dans les piles.</translation>
    </message>
    <message>
        <source>Still in the stock: {cards}.</source>
        <translation>Encore dans la pioche&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>La pioche est vide.</translation>
    </message>
    <message>
        <source>The stock holds, in some order: {cards}.</source>
        <translation>La pioche contient, dans un ordre inconnu&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>two {ranks}</source>
        <translation>deux {ranks}</translation>
    </message>
    <message>
        <source>three {ranks}</source>
        <translation>trois {ranks}</translation>
    </message>
    <message>
        <source>four {ranks}</source>
        <translation>quatre {ranks}</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Won at the first try</source>
        <translation>Gagnées au premier essai</translation>
    </message>
    <message>
        <source>Won at try {number}</source>
        <translation>Gagnée à l’essai nº {number}</translation>
    </message>
    <message>
        <source>First try lost</source>
        <translation>Premier essai perdu</translation>
    </message>
    <message>
        <source>After its day</source>
        <translation>Après le jour même</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <translation>Précision {share}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>First try: won before its day</source>
        <translation>Premier essai&#xa0;: gagnée avant son jour</translation>
    </message>
    <message numerus="yes">
        <source>First try: %n card(s) left</source>
        <translation>
            <numerusform>Premier essai&#xa0;: %n carte restante</numerusform>
            <numerusform>Premier essai&#xa0;: %n cartes restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>First try: solved by the coach</source>
        <translation>Premier essai&#xa0;: résolue par le coach</translation>
    </message>
    <message>
        <source>no undos</source>
        <translation>aucune annulation</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>aucun indice</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n annulation</numerusform>
            <numerusform>%n annulations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Designs</name>
    <message>
        <source>Rings</source>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Scarabée</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Carpes koï</translation>
    </message>
    <message>
        <source>Crossed keys</source>
        <translation>Clés croisées</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Aurore</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Paon</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagon</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Nile</source>
        <translation>Nil</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>End your first try at this daily deal?</source>
        <translation>Mettre fin à votre premier essai de cette donne du jour&#xa0;?</translation>
    </message>
    <message>
        <source>Your first try is the day’s result, and starting again ends it.</source>
        <translation>Votre premier essai est le résultat du jour, et recommencer y met fin.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {points}</source>
        <translation>Score&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Best {figure}</source>
        <translation>Record {figure}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Restantes</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>Il reste %n carte sur la table.</numerusform>
            <numerusform>Il reste %n cartes sur la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>No more pairs can come</source>
        <translation>Plus aucune paire ne peut venir</translation>
    </message>
    <message>
        <source>That is one way to win it. Restart the deal to try it yourself.</source>
        <translation>Voilà une façon de gagner. Recommencez la donne pour essayer à votre tour.</translation>
    </message>
    <message>
        <source>This game was already won, so it adds nothing to your statistics.</source>
        <translation>Cette partie était déjà gagnée&#xa0;: elle n’ajoute rien à vos statistiques.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Donne résolue</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This deal could not be won, so it does not count against you.</source>
        <translation>Cette donne était impossible&#xa0;: elle ne vous pénalise pas.</translation>
    </message>
    <message>
        <source>It does not count against you.</source>
        <translation>Elle ne vous pénalise pas.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <translation>Niveau {level}</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Revenir à votre partie</translation>
    </message>
    <message>
        <source>Daily deal won!</source>
        <translation>Donne du jour gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>Deal of {date} won!</source>
        <translation>Donne du {date} gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied. It gives away no card.</source>
        <translation>Résultat copié. Il ne dévoile aucune carte.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>{first} + {second} is {total}, not 13.</source>
        <translation>{first} et {second} font {total}, et non 13.</translation>
    </message>
    <message>
        <source>The stock is empty: there is only one pass.</source>
        <translation>La pioche est vide&#xa0;: on ne la parcourt qu’une fois.</translation>
    </message>
    <message>
        <source>There is no need to draw: spaces fill by themselves.</source>
        <translation>Inutile de piocher&#xa0;: les cases se remplissent toutes seules.</translation>
    </message>
    <message>
        <source>This game has no redeal.</source>
        <translation>Dans ce jeu, on ne retourne pas la défausse.</translation>
    </message>
    <message>
        <source>The stock is not empty yet.</source>
        <translation>La pioche n’est pas encore vide.</translation>
    </message>
    <message>
        <source>The stock is empty: a redeal must come first.</source>
        <translation>La pioche est vide&#xa0;: il faut d’abord retourner la défausse.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>C’était le dernier tour de pioche.</translation>
    </message>
    <message>
        <source>The stock and the waste are both empty.</source>
        <translation>La pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>La partie est déjà gagnée.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <translation>{card} n’est pas libre.</translation>
    </message>
    <message>
        <source>{card} is still in the stock.</source>
        <translation>{card} est encore dans la pioche.</translation>
    </message>
    <message>
        <source>{card} has already left the table.</source>
        <translation>{card} a déjà quitté la table.</translation>
    </message>
    <message>
        <source>{card} needs a partner.</source>
        <translation>{card} ne part qu’avec une autre carte.</translation>
    </message>
    <message>
        <source>A king needs no partner: just click it.</source>
        <translation>Un roi part seul&#xa0;: cliquez dessus.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Ligne {line}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>An older Links Solitaire is still open. Please close that window, so that your saved games can be brought up to date.</source>
        <translation>Une version plus ancienne de Links Solitaire est encore ouverte. Fermez sa fenêtre pour que vos parties puissent être mises à jour.</translation>
    </message>
    <message>
        <source>Games cannot be saved for now: {folder} is full, read-only or busy. Play on, and they will be saved as soon as they can be.</source>
        <translation>Impossible d’enregistrer pour l’instant&#xa0;: {folder} est plein, protégé ou occupé. Continuez à jouer, vos parties seront enregistrées dès que possible.</translation>
    </message>
    <message>
        <source>Your saved games could not be used ({cause}) and are left as they are. You can play, but this game may not be saved.</source>
        <translation>Vos parties enregistrées sont inaccessibles ({cause}) et restent telles quelles. Vous pouvez jouer, mais cette partie risque de ne pas être enregistrée.</translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were repaired, and none is lost: %n game(s).</source>
        <translation>
            <numerusform>Votre historique a été réparé sans rien perdre&#xa0;: %n partie.</numerusform>
            <numerusform>Votre historique a été réparé sans rien perdre&#xa0;: %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were damaged, and %n game(s) could be rescued.</source>
        <translation>
            <numerusform>Votre historique était endommagé&#xa0;: %n partie a pu être récupérée.</numerusform>
            <numerusform>Votre historique était endommagé&#xa0;: %n parties ont pu être récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved games were damaged, so a new history has begun.</source>
        <translation>Vos parties enregistrées étaient endommagées&#xa0;: un nouvel historique commence.</translation>
    </message>
    <message>
        <source>The old file is kept as {name}, in {folder}.</source>
        <translation>L’ancien fichier est conservé sous le nom {name}, dans {folder}.</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Links Solitaire and are left as they are. You can play, but nothing will be saved.</source>
        <translation>Vos parties enregistrées viennent d’une version plus récente de Links Solitaire et restent intactes. Vous pouvez jouer, mais rien ne sera enregistré.</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>Partie enregistrée sous «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>deal-{number}</source>
        <translation>donne-{number}</translation>
    </message>
    <message>
        <source>game</source>
        <translation>partie</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste into a message.</source>
        <translation>La partie est copiée, prête à coller dans un message.</translation>
    </message>
    <message>
        <source>The deal number is copied.</source>
        <translation>Le numéro de la donne est copié.</translation>
    </message>
    <message>
        <source>What you pasted could not be opened.</source>
        <translation>Impossible d’ouvrir ce que vous avez collé.</translation>
    </message>
    <message>
        <source>You had played on since then, so this is an undo. Redo goes forward.</source>
        <translation>Vous aviez continué depuis&#xa0;: ces coups sont annulés, et Rétablir les rejoue.</translation>
    </message>
    <message>
        <source>Links games (*.links)</source>
        <translation>Parties de Links (*.links)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Replace “{name}”?</source>
        <translation>Remplacer «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>There is already a file of that name in this folder.</source>
        <translation>Un fichier de ce nom existe déjà dans ce dossier.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Ready to play</source>
        <translation>Prête à jouer</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>Today’s Deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Today: {stars}</source>
        <translation>Du jour&#xa0;: {stars}</translation>
    </message>
    <message>
        <source>Today’s deal of {game}</source>
        <translation>Donne du jour de {game}</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>King Tut</source>
        <translation>King Tut</translation>
    </message>
    <message>
        <source>Thirteens</source>
        <translation>Treize</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Best</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grosse erreur</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}.</source>
        <translation>{move} fait tomber vos chances de {best} à {chance}.</translation>
    </message>
    <message>
        <source>{move} keeps your chance at {chance}.</source>
        <translation>{move} maintient vos chances à {chance}.</translation>
    </message>
    <message>
        <source>{move} gives {chance}, close to the best, {best}.</source>
        <translation>{move} vous laisse {chance} de chances, contre {best} pour le meilleur coup.</translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <translation>{move} fait perdre la partie.</translation>
    </message>
    <message>
        <source>{move} keeps the game winnable.</source>
        <translation>{move} laisse la partie gagnable.</translation>
    </message>
    <message>
        <source>{move} leaves every card a partner.</source>
        <translation>{move} laisse un partenaire à chaque carte.</translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n grosse erreur</numerusform>
            <numerusform>%n grosses erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprécision</numerusform>
            <numerusform>%n imprécisions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Kings need no partner</source>
        <translation>Les rois partent seuls</translation>
    </message>
    <message>
        <source>A king is worth 13. When it is free, one click removes it.</source>
        <translation>Un roi vaut 13. Quand il est libre, un clic le retire.</translation>
    </message>
    <message>
        <source>With this rule and those above, a simulated player wins {rate}% of plain shuffles.</source>
        <translation>Avec cette règle et les précédentes, un joueur simulé gagne {rate}&#xa0;% des donnes prises au hasard.</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>Associez les cartes libres qui font 13</translation>
    </message>
    <message>
        <source>The last card of each pile is free. Click one and then its partner, or drag one onto the other. Suits do not matter, and nothing moves between piles.</source>
        <translation>La dernière carte de chaque pile est libre. Cliquez sur une carte puis sur son partenaire, ou faites glisser l’une sur l’autre. La couleur ne compte pas, et rien ne passe d’une pile à l’autre.</translation>
    </message>
    <message>
        <source>One pass through the stock</source>
        <translation>Un seul tour de pioche</translation>
    </message>
    <message>
        <source>Click the stock to turn a card onto the waste. The top card of the waste is free, and can pair with a pile card only. You win when all 52 cards are gone.</source>
        <translation>Cliquez sur la pioche pour retourner une carte sur la défausse. La carte du dessus est libre, et ne s’associe qu’à une carte des piles. Vous gagnez quand les 52 cartes sont parties.</translation>
    </message>
    <message>
        <source>Watch the count</source>
        <translation>Surveillez le décompte</translation>
    </message>
    <message>
        <source>At 0, leave that pair in the piles alone.</source>
        <translation>À 0, ne faites pas cette paire dans les piles.</translation>
    </message>
    <message>
        <source>Pick a pile’s free card, by the top row of any keyboard or the keypad</source>
        <translation>Prendre la carte libre d’une pile, par la rangée de chiffres ou le pavé numérique</translation>
    </message>
    <message>
        <source>Pick the waste’s free card</source>
        <translation>Prendre la carte libre de la défausse</translation>
    </message>
    <message>
        <source>D or Space</source>
        <translation>D ou Espace</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Read out the pile under the cursor</source>
        <translation>Lire la pile sous le curseur</translation>
    </message>
    <message>
        <source>Read out the count</source>
        <translation>Lire le décompte</translation>
    </message>
    <message>
        <source>Read out what the stock holds</source>
        <translation>Lire le contenu de la pioche</translation>
    </message>
    <message>
        <source>Read it from right to left: the whole card is the next to come.</source>
        <translation>Elle se lit de droite à gauche&#xa0;: la carte visible en entier est la prochaine.</translation>
    </message>
    <message>
        <source>Seven piles and one pass. A game of skill, with odds and a coach.</source>
        <translation>Sept piles, un seul tour de pioche. Un jeu de réflexion, qui chiffre et explique vos chances.</translation>
    </message>
    <message>
        <source>Look at what a card covers</source>
        <translation>Regardez ce qu’une carte recouvre</translation>
    </message>
    <message>
        <source>A card can never pair with one under it, so this 4 needs another 9. Before you use a partner up, see whether some card needs it more.</source>
        <translation>Une carte ne s’associe jamais à celle qu’elle recouvre&#xa0;: il faut un autre 9 à ce 4. Avant d’utiliser un partenaire, vérifiez qu’aucune carte n’en a davantage besoin.</translation>
    </message>
    <message>
        <source>Draw, or redeal</source>
        <translation>Piocher, ou retourner la défausse</translation>
    </message>
    <message>
        <source>Read out the card under the cursor, and what it lies on</source>
        <translation>Lire la carte sous le curseur, et ce qu’elle recouvre</translation>
    </message>
    <message>
        <source>Read out the whole pyramid</source>
        <translation>Lire toute la pyramide</translation>
    </message>
    <message>
        <source>Read out the cards seen, and the passes</source>
        <translation>Lire les cartes vues et les tours de pioche</translation>
    </message>
    <message>
        <source>Here no other card lies on the 9, so it can leave with the 4.</source>
        <translation>Ici, aucune autre carte ne recouvre le 9&#xa0;: il peut partir avec le 4.</translation>
    </message>
    <message>
        <source>Pair that card with the one that it covers, above and to its right</source>
        <translation>Associer cette carte à celle qu’elle recouvre, au-dessus à droite</translation>
    </message>
    <message>
        <source>The digit again</source>
        <translation>Le même chiffre</translation>
    </message>
    <message>
        <source>The top cards of the stock and the waste are both free, and can pair with each other. Draw moves a card to the waste.</source>
        <translation>Les cartes du dessus de la pioche et de la défausse sont libres, et peuvent s’associer entre elles. «&#xa0;Piocher&#xa0;» passe une carte à la défausse.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>Each pair or king scores 5. From the bottom up, a cleared row adds 25, 50, 75, 100, 150, 250 and 500.</source>
        <translation>Chaque paire ou roi vaut 5 points. De bas en haut, une rangée vidée en ajoute 25, 50, 75, 100, 150, 250 et 500.</translation>
    </message>
    <message>
        <source>Take pairs as they come</source>
        <translation>Prendre les paires comme elles viennent</translation>
    </message>
    <message>
        <source>That way, a simulated player wins {rate}% of plain shuffles.</source>
        <translation>Ainsi, un joueur simulé gagne {rate}&#xa0;% des donnes prises au hasard.</translation>
    </message>
    <message>
        <source>Pick the stock’s card</source>
        <translation>Prendre la carte de la pioche</translation>
    </message>
    <message>
        <source>You win when the pyramid is gone.</source>
        <translation>Vous gagnez quand la pyramide a disparu.</translation>
    </message>
    <message>
        <source>A card of the pyramid is free once both cards that lie on it are gone. Click one and then its partner, or drag one onto the other.</source>
        <translation>Une carte de la pyramide est libre quand les deux qui la recouvrent sont parties. Cliquez sur une carte puis sur son partenaire, ou faites glisser l’une sur l’autre.</translation>
    </message>
    <message>
        <source>Pick the free card that has this digit on its badge</source>
        <translation>Prendre la carte libre dont la pastille porte ce chiffre</translation>
    </message>
    <message>
        <source>The classic: clear the pyramid in three passes of the stock.</source>
        <translation>Le grand classique&#xa0;: démontez la pyramide en trois tours de pioche.</translation>
    </message>
    <message>
        <source>A harder pyramid: three cards at a time, as often as you like.</source>
        <translation>Une pyramide plus ardue&#xa0;: trois cartes à la fois, autant de tours qu’il vous plaît.</translation>
    </message>
    <message>
        <source>Three cards at a time</source>
        <translation>Trois cartes à la fois</translation>
    </message>
    <message>
        <source>Each draw turns three cards, and only the top one is free. You may redeal as often as you like. Taking a card from the waste changes which ones the next pass brings to the top.</source>
        <translation>On pioche trois cartes à la fois, et seule celle du dessus est libre. Vous pouvez retourner la défausse à volonté. Y prendre une carte change celles qui arriveront dessus au tour suivant.</translation>
    </message>
    <message>
        <source>Remove free kings, and take any pair with a pyramid card. Otherwise draw.</source>
        <translation>Retirez les rois libres, et prenez toute paire qui a une carte de la pyramide. Sinon, piochez.</translation>
    </message>
    <message>
        <source>All ten cards are free. Click one and then its partner, or drag one onto the other. Suits do not matter.</source>
        <translation>Les dix cartes sont libres. Cliquez sur une carte puis sur son partenaire, ou faites glisser l’une sur l’autre. La couleur ne compte pas.</translation>
    </message>
    <message>
        <source>Spaces fill by themselves</source>
        <translation>Les cases se remplissent seules</translation>
    </message>
    <message>
        <source>The stock refills each space at once. You win when all 52 cards are gone, and are stuck when none of the ten has a partner.</source>
        <translation>La pioche regarnit aussitôt chaque case. Vous gagnez quand les 52 cartes sont parties&#xa0;; la partie est bloquée si aucune des dix n’a de partenaire.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Jouez contre la montre</translation>
    </message>
    <message>
        <source>No choice changes how a deal ends, so you cannot go wrong. Winnable deals always come out: see how fast you can find the pairs.</source>
        <translation>Aucun choix ne change l’issue d’une donne&#xa0;: impossible de se tromper. Une donne gagnable réussit toujours, à vous de trouver les paires au plus vite.</translation>
    </message>
    <message>
        <source>Pick a card of the upper row, of the lower row</source>
        <translation>Prendre une carte de la rangée du haut, de la rangée du bas</translation>
    </message>
    <message>
        <source>Read out the card under the cursor</source>
        <translation>Lire la carte sous le curseur</translation>
    </message>
    <message>
        <source>Read out the size of the stock</source>
        <translation>Lire le nombre de cartes de la pioche</translation>
    </message>
    <message>
        <source>Ten cards and no wrong moves. A quick game against the clock.</source>
        <translation>Dix cartes, aucun mauvais coup. Une partie rapide, contre la montre.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>How to Win</source>
        <translation>Pour gagner</translation>
    </message>
    <message>
        <source>The Six Pairs</source>
        <translation>Les six paires</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>An ace is worth 1, a jack 11, a queen 12 and a king 13.</source>
        <translation>L’as vaut 1, le valet 11, la dame 12 et le roi 13.</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Flèches, Entrée</translation>
    </message>
    <message>
        <source>Move the cursor, and pick the card under it</source>
        <translation>Déplacer le curseur, et prendre la carte qu’il désigne</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Drop the selection, or put away a hint or a review</source>
        <translation>Reposer la carte, ou fermer un indice ou une analyse</translation>
    </message>
    <message>
        <source>L, or right-drag</source>
        <translation>L, ou glisser du bouton droit</translation>
    </message>
    <message>
        <source>Pencil a link to a partner. Press again for the next, or for none</source>
        <translation>Tracer un lien vers un partenaire. De nouveau pour le suivant, ou pour aucun</translation>
    </message>
    <message>
        <source>Move the pencil to a covered card</source>
        <translation>Poser le crayon sur une carte couverte</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Home, next stop</source>
        <translation>Accueil, étape suivante</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>Itinéraire du Voyage</translation>
    </message>
    <message>
        <source>Train, progress</source>
        <translation>Entraînement, progrès</translation>
    </message>
    <message>
        <source>Read out the free cards</source>
        <translation>Lire les cartes libres</translation>
    </message>
    <message>
        <source>How to Play {game}</source>
        <translation>Comment jouer&#xa0;: {game}</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
    </message>
    <message>
        <source>New deal, restart</source>
        <translation>Nouvelle donne, recommencer</translation>
    </message>
    <message>
        <source>Daily deal, deal by number</source>
        <translation>Donne du jour, donne par numéro</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analyser cette partie</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Gauche, droite</translation>
    </message>
    <message>
        <source>Step through a review, or through Show Me</source>
        <translation>Parcourir une analyse ou une démonstration</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>In a review, go to a key moment</source>
        <translation>Dans une analyse, aller à un moment clé</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>Pair {first} with {second}.</source>
        <translation>Associez {first} et {second}.</translation>
    </message>
    <message>
        <source>Remove {king}.</source>
        <translation>Retirez {king}.</translation>
    </message>
    <message>
        <source>The odds favour {move}, but this stock punishes it.</source>
        <translation>{move} aurait plus de chances, mais perd avec cette pioche.</translation>
    </message>
    <message>
        <source>No move wins: the game was lost at move {number}.</source>
        <translation>Aucun coup ne gagne&#xa0;: la partie a été perdue au coup {number}.</translation>
    </message>
    <message>
        <source>The choice hardly matters here.</source>
        <translation>Ici, le choix compte peu.</translation>
    </message>
    <message>
        <source>Still avoid {move}.</source>
        <translation>Évitez toujours {move}.</translation>
    </message>
    <message>
        <source>Pair {card} with {partner}, not {other}.</source>
        <translation>Associez {card} avec {partner}, pas avec {other}.</translation>
    </message>
    <message>
        <source>{partner} needs it more.</source>
        <translation>{partner} en a davantage besoin.</translation>
    </message>
    <message>
        <source>That wins more often than {move}.</source>
        <translation>Ce coup gagne plus souvent que {move}.</translation>
    </message>
    <message>
        <source>Avoid {move}: its count is 0, so the stock and the waste need them.</source>
        <translation>Évitez {move}&#xa0;: son décompte est à 0, la pioche et la défausse en ont besoin.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} is needed for {partner}.</source>
        <translation>Évitez {move}&#xa0;: il faut garder {card} pour {partner}.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} must go with {partner}.</source>
        <translation>Évitez {move}&#xa0;: il faut associer {card} avec {partner}.</translation>
    </message>
    <message>
        <source>Avoid {move}: after it, {lock}.</source>
        <translation>Évitez {move}&#xa0;: ensuite, {lock}.</translation>
    </message>
    <message>
        <source>Avoid {move} for now: it changes what later passes turn up.</source>
        <translation>Évitez {move} pour l’instant&#xa0;: cela change les cartes que les tours suivants retournent.</translation>
    </message>
    <message>
        <source>Avoid {move}: it loses the game.</source>
        <translation>Évitez {move}&#xa0;: la partie serait perdue.</translation>
    </message>
    <message>
        <source>Avoid {move} for now: it chooses too soon.</source>
        <translation>Évitez {move} pour l’instant&#xa0;: il est trop tôt pour choisir.</translation>
    </message>
    <message>
        <source>This deal cannot be won, whatever you play.</source>
        <translation>Cette donne est impossible, quoi que vous jouiez.</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, by {move}.</source>
        <translation>La partie a été perdue au coup {number}&#xa0;: {move} était une erreur.</translation>
    </message>
    <message>
        <source>The game was lost at move {number} by bad luck: {move} was sound.</source>
        <translation>La partie a été perdue au coup {number}, par malchance&#xa0;: {move} était un bon coup.</translation>
    </message>
    <message>
        <source>{move} broke the count, and lost the game at move {number}.</source>
        <translation>{move} a enfreint le décompte, et perdu la partie au coup {number}.</translation>
    </message>
    <message>
        <source>Now {lock}.</source>
        <translation>Désormais, {lock}.</translation>
    </message>
    <message>
        <source>{move} loses with this stock.</source>
        <translation>{move} perd avec cette pioche.</translation>
    </message>
    <message>
        <source>After {move}, {lock}.</source>
        <translation>Après {move}, {lock}.</translation>
    </message>
    <message>
        <source>{move} used up {card}, which was needed for {partner}.</source>
        <translation>{move} a pris {card}, qu’il fallait garder pour {partner}.</translation>
    </message>
    <message>
        <source>{move} changed the cards that later passes turn up.</source>
        <translation>{move} a changé les cartes que montrent les passages suivants.</translation>
    </message>
    <message>
        <source>{move} loses with this stock, and {better} wins.</source>
        <translation>{move} perd avec cette pioche, alors que {better} gagne.</translation>
    </message>
    <message>
        <source>{move} was sound, but it loses with this stock.</source>
        <translation>{move} était un bon coup, mais il perd avec cette pioche.</translation>
    </message>
    <message>
        <source>{move} lost the game.</source>
        <translation>{move} a fait perdre la partie.</translation>
    </message>
    <message>
        <source>{move} broke the count, as other cards needed them both.</source>
        <translation>{move} a enfreint le décompte&#xa0;: d’autres cartes avaient besoin des deux.</translation>
    </message>
    <message>
        <source>The draw buried {card}, and gave up {run}.</source>
        <translation>En piochant, vous avez enfoui {card} et renoncé à {run}.</translation>
    </message>
    <message>
        <source>Draw until you can play {move}.</source>
        <translation>Piochez jusqu’à pouvoir jouer {move}.</translation>
    </message>
    <message>
        <source>Redeal, and go on until you can play {move}.</source>
        <translation>Retournez la défausse, et continuez jusqu’à pouvoir jouer {move}.</translation>
    </message>
    <message>
        <source>Redeal.</source>
        <translation>Retournez la défausse.</translation>
    </message>
    <message>
        <source>Draw.</source>
        <translation>Piochez.</translation>
    </message>
    <message>
        <source>A draw would bury {card}.</source>
        <translation>Piocher recouvrirait {card}.</translation>
    </message>
    <message>
        <source>A draw would bury {card}, which can go: {run}.</source>
        <translation>Piocher recouvrirait {card}, qui peut partir&#xa0;: {run}.</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Won with the coach’s help, or from the moves of a file.</source>
        <translation>Gagnée avec l’aide du coach, ou à partir des coups d’un fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sans numéro</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>The deals that you play will be listed here.</source>
        <translation>Les donnes que vous jouez s’afficheront ici.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message numerus="yes">
        <source>Attempt {number}: {result}, %n move(s)</source>
        <translation>
            <numerusform>Essai {number}&#xa0;: {result}, %n coup</numerusform>
            <numerusform>Essai {number}&#xa0;: {result}, %n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePresenter</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’entraîner</translation>
    </message>
    <message numerus="yes">
        <source>{questions}, %n from your own games</source>
        <translation>
            <numerusform>{questions}, dont %n tirée de vos parties</numerusform>
            <numerusform>{questions}, dont %n tirées de vos parties</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {questions} answered</source>
        <translation>Réponses&#xa0;: {done} sur {questions}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>C’est fait pour aujourd’hui</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>Continuer l’entraînement</translation>
    </message>
    <message>
        <source>Train today: {game}</source>
        <translation>Séance du jour&#xa0;: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <translation>
            <numerusform>Trophée&#xa0;: {won} sur %n</numerusform>
            <numerusform>Trophées&#xa0;: {won} sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Your way so far</source>
        <translation>Votre parcours</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>One pass</source>
        <translation>Un seul tour</translation>
    </message>
    <message>
        <source>The waste is never turned over.</source>
        <translation>La défausse n’est jamais retournée.</translation>
    </message>
    <message>
        <source>Two passes</source>
        <translation>Deux tours</translation>
    </message>
    <message>
        <source>You may turn the waste over once.</source>
        <translation>Vous pouvez retourner la défausse une fois.</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Trois tours</translation>
    </message>
    <message>
        <source>You may turn the waste over twice, as is standard.</source>
        <translation>Vous pouvez retourner la défausse deux fois&#xa0;: c’est la règle classique.</translation>
    </message>
    <message>
        <source>Endless passes</source>
        <translation>Tours illimités</translation>
    </message>
    <message>
        <source>You may turn the waste over as often as you like.</source>
        <translation>Vous pouvez retourner la défausse à volonté.</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>Les 52 cartes</translation>
    </message>
    <message>
        <source>To win, clear the stock and the waste as well as the pyramid.</source>
        <translation>Pour gagner, il faut vider la pioche et la défausse, en plus de la pyramide.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Chevauchement</translation>
    </message>
    <message>
        <source>A free card may also pair with a card that it alone covers.</source>
        <translation>Une carte libre peut aussi s’associer à une carte qu’elle est seule à recouvrir.</translation>
    </message>
    <message>
        <source>Open stock</source>
        <translation>Pioche visible</translation>
    </message>
    <message>
        <source>The stock lies face up, in its order. With nothing hidden, there is no luck.</source>
        <translation>La pioche est étalée face visible, dans l’ordre. Rien n’est caché&#xa0;: la chance ne joue plus.</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House Rules of {game}</source>
        <translation>Règles maison&#xa0;: {game}</translation>
    </message>
    <message>
        <source>Each set of rules has its own statistics. Daily deals, the Journey and Train keep the standard rules.</source>
        <translation>Chaque variante a ses propres statistiques. Les donnes du jour, le Voyage et l’entraînement gardent les règles classiques.</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>{wins} shuffles in 100 can be won.</source>
        <translation>Sur 100 donnes au hasard, {wins} sont gagnables.</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>Continue Stop {number}</source>
        <translation>Reprendre l’étape {number}</translation>
    </message>
    <message>
        <source>Play Stop {number}</source>
        <translation>Jouer l’étape {number}</translation>
    </message>
    <message>
        <source>Play the Lesson</source>
        <translation>Jouer la leçon</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <translation>Étape {number}</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <translation>
            <numerusform>{stars} sur %n étoile</numerusform>
            <numerusform>{stars} sur %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <translation>
            <numerusform>{won} sur %n étape</numerusform>
            <numerusform>{won} sur %n étapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTile</name>
    <message>
        <source>The Journey</source>
        <translation>Le Voyage</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>Chapitre {number}</translation>
    </message>
    <message>
        <source>You have won every stop</source>
        <translation>Vous avez gagné toutes les étapes</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Itinéraire</translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s) to go</source>
        <translation>
            <numerusform>Encore %n étape</numerusform>
            <numerusform>Encore %n étapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Something went wrong in Links Solitaire.</source>
        <translation>Une erreur s’est produite dans Links Solitaire.</translation>
    </message>
    <message>
        <source>Your moves are kept. The details are in {path}.</source>
        <translation>Vos coups sont conservés. Les détails sont dans {path}.</translation>
    </message>
    <message>
        <source>Links Solitaire has been updated.</source>
        <translation>Links Solitaire a été mis à jour.</translation>
    </message>
    <message>
        <source>Restart it to use the new version. Your game is kept.</source>
        <translation>Relancez-le pour utiliser la nouvelle version. Votre partie est conservée.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>This one opens as soon as you have.</source>
        <translation>Le jeu s’ouvrira aussitôt.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The bright card at the end of each pile is free. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <translation>La carte claire au bout de chaque pile est libre. Deux cartes libres qui font 13 partent ensemble&#xa0;: cliquez sur le 6, puis sur le 7.</translation>
    </message>
    <message>
        <source>A king is worth 13 alone. One click removes it.</source>
        <translation>Un roi vaut 13 à lui seul. Un clic le retire.</translation>
    </message>
    <message>
        <source>The face-down cards are the stock, and you go through it only once. Click it to turn a card onto the waste.</source>
        <translation>Les cartes face cachée forment la pioche, que l’on ne parcourt qu’une fois. Cliquez dessus pour retourner une carte sur la défausse.</translation>
    </message>
    <message>
        <source>The top card of the waste is free too. Drag the 8 onto the 5.</source>
        <translation>La carte du dessus de la défausse est libre aussi. Faites glisser le 8 sur le 5.</translation>
    </message>
    <message>
        <source>A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.</source>
        <translation>Une carte piochée ne s’associe qu’à une carte des piles. Ce 9 a besoin du 4 que vous avez gardé.</translation>
    </message>
    <message>
        <source>Draw the last card.</source>
        <translation>Piochez la dernière carte.</translation>
    </message>
    <message>
        <source>And this 4 needs the 9 that you kept.</source>
        <translation>Et ce 4 a besoin du 9 que vous avez gardé.</translation>
    </message>
    <message>
        <source>The count shows 1 for A + Q, so this pair is yours to make inside the piles. An ace is 1 and a queen is 12.</source>
        <translation>Le décompte indique 1 pour As + D&#xa0;: cette paire est à faire dans les piles. L’as vaut 1 et la dame 12.</translation>
    </message>
    <message>
        <source>Which partner you take often decides the game. Nothing pairs yet, so draw.</source>
        <translation>Le choix du partenaire décide souvent de la partie. Aucune paire pour l’instant&#xa0;: piochez.</translation>
    </message>
    <message>
        <source>This 8 can take either 5. One covers nothing, and the other covers two cards. Take the 5 from the taller pile.</source>
        <translation>Ce 8 a le choix entre deux 5. L’un ne recouvre rien, l’autre recouvre deux cartes. Prenez celui de la pile la plus haute.</translation>
    </message>
    <message>
        <source>The lone 5 is in nobody’s way, so it can wait. Draw again.</source>
        <translation>Le 5 isolé ne gêne personne&#xa0;: il peut attendre. Piochez encore.</translation>
    </message>
    <message>
        <source>Your turn. Two queens are free for this ace. Which one should go?</source>
        <translation>À vous. Deux dames sont libres pour cet as. Laquelle doit partir&#xa0;?</translation>
    </message>
    <message>
        <source>Yes: that freed the 4, just what the 9 was waiting for.</source>
        <translation>Oui&#xa0;: vous avez libéré le 4 qu’attendait le 9.</translation>
    </message>
    <message>
        <source>Now the lone queen gets its ace.</source>
        <translation>La dame isolée trouve maintenant son as.</translation>
    </message>
    <message>
        <source>And the lone 5 gets its 8. Tall piles first, lone cards last.</source>
        <translation>Et le 5 isolé trouve son 8. Les piles hautes d’abord, les cartes isolées en dernier.</translation>
    </message>
    <message>
        <source>A card can never pair with one in its own pile. That can matter more than height. Draw.</source>
        <translation>Une carte ne s’associe jamais dans sa propre pile, et cela compte parfois plus que la hauteur. Piochez.</translation>
    </message>
    <message>
        <source>The stock’s 9 would then have to wait for the 4♦, which is under two cards.</source>
        <translation>Le 9 de la pioche devrait alors attendre le 4♦, qui est sous deux cartes.</translation>
    </message>
    <message>
        <source>Look at the waste first</source>
        <translation>Regarder d’abord la défausse</translation>
    </message>
    <message>
        <source>Look at what each pair uncovers, and free the card that another is waiting for.</source>
        <translation>Regardez ce que chaque paire dégage, et libérez la carte qu’une autre attend.</translation>
    </message>
    <message>
        <source>Before you spend a free card, ask whether the stock needs it, and whether another of its rank is in reach.</source>
        <translation>Avant de jouer une carte libre, voyez si la pioche en a besoin, et si une autre de même valeur est à portée.</translation>
    </message>
    <message>
        <source>They do add up to 13. But this deal’s stock has a 4 and a 9, which need these two as partners.</source>
        <translation>Elles font bien 13. Mais la pioche de cette donne contient un 4 et un 9, qui ont besoin de ces deux cartes.</translation>
    </message>
    <message>
        <source>Then {cards} would each lie on what the other needs.</source>
        <translation>Alors {cards} recouvriraient chacun ce qu’il faut à l’autre.</translation>
    </message>
    <message>
        <source>The 5♣ covers nothing. The 5♥ would stay, and shut two cards in.</source>
        <translation>Le 5♣ ne recouvre rien. Le 5♥ resterait, et bloquerait deux cartes.</translation>
    </message>
    <message>
        <source>The Q♥ covers nothing. The Q♦ would stay on the 4, which the 9 needs.</source>
        <translation>La D♥ ne recouvre rien. La D♦ resterait sur le 4, dont le 9 a besoin.</translation>
    </message>
    <message>
        <source>The J♣ would stay on the 4, and the next draw could bury the 9 for good.</source>
        <translation>Le V♣ resterait sur le 4, et la prochaine carte piochée pourrait enterrer le 9 pour de bon.</translation>
    </message>
    <message>
        <source>One jack would have to wait for the 2♣, lying on what must free it.</source>
        <translation>Un valet devrait attendre le 2♣, tout en recouvrant ce qui doit le libérer.</translation>
    </message>
    <message>
        <source>The 8♦ covers nothing, and the 8♠ shuts three cards in.</source>
        <translation>Le 8♦ ne couvre rien, alors que le 8♠ enferme trois cartes.</translation>
    </message>
    <message>
        <source>The 9♥ would stay on the 5, with no 4 that it could reach.</source>
        <translation>Le 9♥ resterait sur le 5, sans aucun 4 à sa portée.</translation>
    </message>
    <message>
        <source>The 3♠ lies on the only other 10, so the 10 in the waste is its last chance. Pair them, though its pile is shorter.</source>
        <translation>Le 3♠ recouvre le seul autre 10&#xa0;: celui de la défausse est sa dernière chance. Associez-les, même si sa pile est plus basse.</translation>
    </message>
    <message>
        <source>The 10 that you freed takes the other 3.</source>
        <translation>Le 10 que vous avez libéré prend l’autre 3.</translation>
    </message>
    <message>
        <source>Both 3s are gone. Draw the last card.</source>
        <translation>Les deux 3 sont partis. Piochez la dernière carte.</translation>
    </message>
    <message>
        <source>Your turn. This 7 can take either 6. Find the other 7 before you choose.</source>
        <translation>À vous. Ce 7 a le choix entre deux 6. Repérez l’autre 7 avant de choisir.</translation>
    </message>
    <message>
        <source>Yes: that 6 lay on the only other 7. Now this 7 takes the other 6.</source>
        <translation>Oui&#xa0;: ce 6 recouvrait le seul autre 7, qui peut maintenant prendre l’autre 6.</translation>
    </message>
    <message>
        <source>The 4 and the 9 are free.</source>
        <translation>Le 4 et le 9 sont libres.</translation>
    </message>
    <message>
        <source>One pair left. Before each pair, check that the cards left behind still have partners.</source>
        <translation>Plus qu’une paire. Avant chaque coup, vérifiez que les cartes qui restent gardent un partenaire.</translation>
    </message>
    <message>
        <source>Every card in the waste must leave too, and each draw buries it deeper. Draw.</source>
        <translation>Les cartes de la défausse doivent partir elles aussi, et chaque carte piochée les enterre un peu plus. Piochez.</translation>
    </message>
    <message>
        <source>This 9 needs the 4, which lies under a jack. Nothing can move that jack yet, so remember the 9 and draw.</source>
        <translation>Ce 9 a besoin du 4, qui est sous un valet. Rien ne peut encore retirer ce valet&#xa0;: retenez le 9, et piochez.</translation>
    </message>
    <message>
        <source>Your turn. This 2 can take either jack. Think of the card that waits under the 2.</source>
        <translation>À vous. Ce 2 a le choix entre deux valets. Pensez à la carte qui attend sous le 2.</translation>
    </message>
    <message>
        <source>Yes: you dug out the 4 just as the 9 came back. Pair them.</source>
        <translation>Oui&#xa0;: vous avez dégagé le 4 au moment où le 9 revenait. Associez-les.</translation>
    </message>
    <message>
        <source>The waste is empty again, so a draw buries nothing.</source>
        <translation>La défausse est de nouveau vide&#xa0;: piocher n’enterre rien.</translation>
    </message>
    <message>
        <source>The 5 finds its 8 free, thanks to your digging.</source>
        <translation>Le 5 trouve son 8 libre, puisque vous avez creusé.</translation>
    </message>
    <message>
        <source>This 2 takes the other jack.</source>
        <translation>Ce 2 prend l’autre valet.</translation>
    </message>
    <message>
        <source>The 6 and the 7 are free.</source>
        <translation>Le 6 et le 7 sont libres.</translation>
    </message>
    <message>
        <source>One pair left. Always ask what the waste will need next.</source>
        <translation>Plus qu’une paire. Demandez-vous toujours ce qu’il faudra ensuite à la défausse.</translation>
    </message>
    <message>
        <source>The count allows this 4 and 9, but a 9 in the stock may need that 4. A draw never covers a pile card, so the pair can wait. Draw.</source>
        <translation>Le décompte permet ce 4 et ce 9, mais un 9 de la pioche peut avoir besoin du 4. Piocher ne recouvre jamais les piles&#xa0;: cette paire peut attendre. Piochez.</translation>
    </message>
    <message>
        <source>Your turn. This 5 needs the buried 8. A pair that digs toward it is worth making now, and any other can wait. What do you play?</source>
        <translation>À vous. Ce 5 a besoin du 8 enfoui. Une paire qui en rapproche se joue tout de suite&#xa0;; les autres peuvent attendre. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you kept free.</source>
        <translation>Oui&#xa0;: cette paire ne rapprochait pas du 8. Et voici le 9 de la pioche, pour le 4 que vous avez gardé.</translation>
    </message>
    <message>
        <source>The 5 is back on top of the waste. Draw the last card.</source>
        <translation>Le 5 est revenu en haut de la défausse. Piochez la dernière carte.</translation>
    </message>
    <message>
        <source>This 8 takes the 5 in the pile.</source>
        <translation>Ce 8 prend le 5 de la pile.</translation>
    </message>
    <message>
        <source>That frees the 8 for the 5 in the waste.</source>
        <translation>Voilà le 8 libre pour le 5 de la défausse.</translation>
    </message>
    <message>
        <source>The 9 that waited takes the other 4. Waiting cost you nothing.</source>
        <translation>Le 9 qui attendait prend l’autre 4. Patienter ne vous a rien coûté.</translation>
    </message>
    <message>
        <source>The commonest dead end is two cards that each lie on what the other needs. You can see it coming. First, pair the 6 and the 7.</source>
        <translation>L’impasse la plus courante&#xa0;: deux cartes qui recouvrent chacune ce qu’il faut à l’autre. Elle se voit venir. Associez d’abord le 6 et le 7.</translation>
    </message>
    <message>
        <source>The 7♦ lies on the 5♦, and the 8♣ lies on the last 6. Give the 5♣ the 8♣ now, or each will wait for the other for ever.</source>
        <translation>Le 7♦ recouvre le 5♦, et le 8♣ le dernier 6. Donnez le 8♣ au 5♣ maintenant, ou chacun attendra l’autre sans fin.</translation>
    </message>
    <message>
        <source>Yes: that 4 lay on the 2 that the jack needs. Now pair the 2 and the jack.</source>
        <translation>Oui&#xa0;: ce 4 recouvrait le 2 qu’il faut au valet. Associez maintenant le 2 et le valet.</translation>
    </message>
    <message>
        <source>A real game never says which rule it needs. Your turn: this 5 can take either 8.</source>
        <translation>Une vraie partie ne dit pas quelle règle appliquer. À vous&#xa0;: ce 5 peut prendre l’un ou l’autre 8.</translation>
    </message>
    <message>
        <source>Yes: the taller pile. Now the 4 and the 9, which nothing else needs.</source>
        <translation>Oui&#xa0;: la pile la plus haute. Maintenant le 4 et le 9, dont aucune autre carte n’a besoin.</translation>
    </message>
    <message>
        <source>The stock holds an ace, so this ace and queen can wait. Draw.</source>
        <translation>La pioche contient un as&#xa0;: cet as et cette dame peuvent attendre. Piochez.</translation>
    </message>
    <message>
        <source>Your turn. The queen can take either ace. Find the other queen first.</source>
        <translation>À vous. La dame peut prendre l’un ou l’autre as. Cherchez d’abord l’autre dame.</translation>
    </message>
    <message>
        <source>Yes: that ace lay on its last partner. Your turn again: pair, or draw?</source>
        <translation>Oui&#xa0;: cet as couvrait son dernier partenaire. Encore à vous&#xa0;: paire ou pioche&#xa0;?</translation>
    </message>
    <message>
        <source>Yes: the count was 0, as the stock needs them both. Here is its 7.</source>
        <translation>Oui&#xa0;: le décompte était à 0, la pioche a besoin des deux. Voici son 7.</translation>
    </message>
    <message>
        <source>That frees the other queen, for the ace in the waste.</source>
        <translation>Cela libère l’autre dame, pour l’as de la défausse.</translation>
    </message>
    <message>
        <source>This 6 takes the 7 that you kept.</source>
        <translation>Ce 6 prend le 7 que vous avez gardé.</translation>
    </message>
    <message>
        <source>One pair left. That was four rules in one small game.</source>
        <translation>Plus qu’une paire. Cela faisait quatre règles en une petite partie.</translation>
    </message>
    <message>
        <source>Your turn. This queen can take either ace. The other ace must wait for the Q♥, under the 6♦. Which ace can afford to?</source>
        <translation>À vous. Cette dame a le choix entre deux as. L’autre as devra attendre la dame sous le 6♦. Lequel peut se le permettre&#xa0;?</translation>
    </message>
    <message>
        <source>Now the idea that wins games. The count, below, is how many pairs the piles can spare. For 4 + 9 it is 0: the stock needs both. So draw.</source>
        <translation>Voici l’idée qui fait gagner. Le décompte, en bas, donne les paires permises dans les piles. Pour 4&#xa0;+&#xa0;9, 0&#xa0;: la pioche veut les deux. Piochez.</translation>
    </message>
    <message>
        <source>Yes. The 7 and the 6 are free.</source>
        <translation>Oui. Le 7 et le 6 sont libres.</translation>
    </message>
    <message>
        <source>Now the other 5 takes the other 8.</source>
        <translation>L’autre 5 prend maintenant l’autre 8.</translation>
    </message>
    <message>
        <source>Your turn. Three pairs are free. Picture each one gone, and look for two cards that hold each other.</source>
        <translation>À vous. Trois paires sont libres. Imaginez chacune partie, et cherchez deux cartes qui se retiennent.</translation>
    </message>
    <message>
        <source>Yes. That freed the queen for the last ace.</source>
        <translation>Oui. La dame est libre pour le dernier as.</translation>
    </message>
    <message>
        <source>Your turn. The free 9 can take either 4. Which must go first?</source>
        <translation>À vous. Le 9 libre a le choix entre deux 4. Lequel doit partir en premier&#xa0;?</translation>
    </message>
    <message>
        <source>The rest falls. Pair the 4♦ and the 9.</source>
        <translation>Le reste suit. Associez le 4♦ et le 9.</translation>
    </message>
    <message>
        <source>One pair left. Before each pair, look at the cards that will stay.</source>
        <translation>Plus qu’une paire. Avant chacune, regardez les cartes qui vont rester.</translation>
    </message>
    <message>
        <source>Keep the count</source>
        <translation>Suivre le décompte</translation>
    </message>
    <message>
        <source>Choose the partner</source>
        <translation>Choisir le partenaire</translation>
    </message>
    <message>
        <source>Save the last partner</source>
        <translation>Ménager le dernier partenaire</translation>
    </message>
    <message>
        <source>Dig for the waste</source>
        <translation>Creuser pour la défausse</translation>
    </message>
    <message>
        <source>Keep cards free</source>
        <translation>Garder des cartes libres</translation>
    </message>
    <message>
        <source>See the lock coming</source>
        <translation>Voir venir le blocage</translation>
    </message>
    <message>
        <source>Pair the waste’s card while you can: it may soon be buried.</source>
        <translation>Prenez la carte de la défausse tant que c’est possible&#xa0;: elle risque d’être enterrée.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>Look under the cards</source>
        <translation>Regarder sous les cartes</translation>
    </message>
    <message>
        <source>Save it for the stock</source>
        <translation>Garder pour la pioche</translation>
    </message>
    <message>
        <source>See who needs it most</source>
        <translation>Servir la plus démunie</translation>
    </message>
    <message>
        <source>Dig, and keep cards free</source>
        <translation>Creuser, et garder des cartes libres</translation>
    </message>
    <message>
        <source>Pair two pile cards only when their count is above 0. Look at the waste first: its card may always pair.</source>
        <translation>N’associez deux cartes des piles que si leur décompte dépasse 0. Commencez par la défausse&#xa0;: sa carte peut toujours partir.</translation>
    </message>
    <message>
        <source>When you have a choice, take the pair with the most cards under it.</source>
        <translation>Quand vous avez le choix, prenez la paire qui recouvre le plus de cartes.</translation>
    </message>
    <message>
        <source>Never make a pair that leaves a card with no partner outside its own pile.</source>
        <translation>Ne faites jamais une paire qui laisse une carte sans partenaire hors de sa propre pile.</translation>
    </message>
    <message>
        <source>Dig toward a partner for the next card in the waste. Between piles of the same height, take from the one that holds it.</source>
        <translation>Dégagez un partenaire pour la prochaine carte de la défausse. À hauteur égale, prenez dans la pile qui le contient.</translation>
    </message>
    <message>
        <source>Leave two pile cards free while the stock holds a partner for either, unless pairing them digs for the waste.</source>
        <translation>Laissez libres deux cartes des piles tant que la pioche contient un partenaire pour l’une d’elles, sauf si les associer sert la défausse.</translation>
    </message>
    <message>
        <source>Never make a pair that leaves two cards each lying on every partner that the other has.</source>
        <translation>Ne faites jamais une paire qui laisse deux cartes recouvrir chacune tous les partenaires de l’autre.</translation>
    </message>
    <message>
        <source>Check the count, then the partners that stay behind, and only then take the tallest pair.</source>
        <translation>Vérifiez le décompte, puis les partenaires qui restent, et seulement ensuite prenez la paire qui dégage le plus de cartes.</translation>
    </message>
    <message>
        <source>Before you pair a card, see whether another needs it more, having no other partner in reach.</source>
        <translation>Avant d’associer une carte, voyez si une autre en a plus besoin, faute d’autre partenaire à portée.</translation>
    </message>
    <message>
        <source>Their count is 0: the stock needs them both.</source>
        <translation>Leur décompte est à 0&#xa0;: la pioche a besoin des deux.</translation>
    </message>
    <message>
        <source>That would leave {card} on its last partner, and neither could ever go.</source>
        <translation>Cela laisserait {card} sur son dernier partenaire&#xa0;: aucune des deux cartes ne partirait.</translation>
    </message>
    <message>
        <source>That move is legal, but follow the marked cards for now.</source>
        <translation>Ce coup est permis, mais suivez pour l’instant les cartes marquées.</translation>
    </message>
    <message>
        <source>A draw could bury the 2 and the 9 for good, and both can leave now.</source>
        <translation>Piocher pourrait enterrer le 2 et le 9 pour de bon, alors que tous deux peuvent partir.</translation>
    </message>
    <message>
        <source>Clear the pyramid</source>
        <translation>Démonter la pyramide</translation>
    </message>
    <message>
        <source>Take the best pair</source>
        <translation>Prendre la meilleure paire</translation>
    </message>
    <message>
        <source>Count the partners</source>
        <translation>Compter les partenaires</translation>
    </message>
    <message>
        <source>Go round again</source>
        <translation>Refaire un tour</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. Each card that you take from the waste changes what the next pass turns up.</source>
        <translation>Seule la pyramide doit partir. Chaque carte prise à la défausse change ce que le tour suivant fera sortir.</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. You may go through the stock three times.</source>
        <translation>Seule la pyramide doit partir. Vous avez trois tours de pioche.</translation>
    </message>
    <message>
        <source>Never take a card that a pyramid card needs as its last partner. Cards that cover each other cannot pair.</source>
        <translation>Ne prenez jamais le dernier partenaire d’une carte de la pyramide. Deux cartes dont l’une couvre l’autre ne peuvent pas s’associer.</translation>
    </message>
    <message>
        <source>A pair of two pyramid cards is best, then the card that covers the most others. If nothing else pairs, pair the stock with the waste.</source>
        <translation>Le mieux est une paire de deux cartes de la pyramide, puis la carte qui en couvre le plus. À défaut, associez la pioche et la défausse.</translation>
    </message>
    <message>
        <source>Two cards of one rank need two partners that neither lies on. Count those before you take one.</source>
        <translation>Deux cartes de même valeur ont besoin de deux partenaires qu’elles ne recouvrent pas. Comptez-les avant d’en prendre un.</translation>
    </message>
    <message>
        <source>Take a safe pair when it comes: it may not come again.</source>
        <translation>Prenez une paire sûre quand elle se présente&#xa0;: elle peut ne pas revenir.</translation>
    </message>
    <message>
        <source>Another pair takes two cards from the pyramid at once.</source>
        <translation>Une autre paire ôte d’un coup deux cartes à la pyramide.</translation>
    </message>
    <message>
        <source>Another pair does more to open up the pyramid.</source>
        <translation>Une autre paire ouvre davantage la pyramide.</translation>
    </message>
    <message>
        <source>A card is free when nothing lies on it. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <translation>Une carte est libre quand rien ne la couvre. Deux cartes libres qui font 13 partent ensemble&#xa0;: cliquez sur le 6, puis sur le 7.</translation>
    </message>
    <message>
        <source>Under the pyramid lies the stock, whose top card is free too. A jack is 11: pair it with the stock’s 2.</source>
        <translation>Sous la pyramide se trouve la pioche, dont la carte du dessus est libre aussi. Un valet vaut 11&#xa0;: associez-le au 2 de la pioche.</translation>
    </message>
    <message>
        <source>This 8 needs the 5, which is still covered. Press Draw to move the 8 to the waste.</source>
        <translation>Ce 8 a besoin du 5, encore couvert. Appuyez sur «&#xa0;Piocher&#xa0;» pour passer le 8 à la défausse.</translation>
    </message>
    <message>
        <source>Nothing pairs with this 3 either. Draw again.</source>
        <translation>Rien ne va non plus avec ce 3. Piochez encore.</translation>
    </message>
    <message>
        <source>The top of the waste is free too, and can even pair with the stock. Take the 10 and the 3.</source>
        <translation>Le dessus de la défausse est libre aussi, et peut même s’associer à la pioche. Prenez le 10 et le 3.</translation>
    </message>
    <message>
        <source>The stock’s 4 takes the 9, and frees the 5.</source>
        <translation>Le 4 de la pioche prend le 9, et libère le 5.</translation>
    </message>
    <message>
        <source>The 8 is back on top of the waste. Pair it with the last card.</source>
        <translation>Le 8 est de nouveau sur la défausse. Associez-le à la dernière carte.</translation>
    </message>
    <message>
        <source>Nothing else pairs, so press Draw. It turns three cards onto the waste.</source>
        <translation>Rien d’autre ne s’associe&#xa0;: appuyez sur «&#xa0;Piocher&#xa0;». Trois cartes passent à la défausse.</translation>
    </message>
    <message>
        <source>Only the top one of the three is free. A jack is 11: pair it with this 2.</source>
        <translation>Seule celle du dessus est libre. Un valet vaut 11&#xa0;: associez-le à ce 2.</translation>
    </message>
    <message>
        <source>The 9 needs a 4. Draw the next three.</source>
        <translation>Le 9 a besoin d’un 4. Piochez les trois suivantes.</translation>
    </message>
    <message>
        <source>There is the 4, but under two cards. Press Redeal to turn the waste over. You may do that as often as you like.</source>
        <translation>Voilà le 4, mais sous deux cartes. Appuyez sur «&#xa0;Retourner&#xa0;» pour reformer la pioche. Vous pouvez le faire à volonté.</translation>
    </message>
    <message>
        <source>The cards come in the same order, but with the 2 gone they fall into new threes. Draw.</source>
        <translation>Les cartes reviennent dans le même ordre, mais sans le 2, les groupes de trois changent. Piochez.</translation>
    </message>
    <message>
        <source>This time the 4 is on top. Pair it with the 9.</source>
        <translation>Cette fois, le 4 est dessus. Associez-le au 9.</translation>
    </message>
    <message>
        <source>That uncovers the 8 in the waste, for the last card.</source>
        <translation>Cela découvre le 8 de la défausse, pour la dernière carte.</translation>
    </message>
    <message>
        <source>The 9♣ can take either 4. But the 4♠ lies on the only other 9, and can never pair with it. The 9♣ is its last chance.</source>
        <translation>Le 9♣ peut prendre l’un ou l’autre 4. Mais le 4♠ couvre le seul autre 9, et ne pourra jamais s’y associer. Le 9♣ est sa dernière chance.</translation>
    </message>
    <message>
        <source>The 9 that you freed takes the other 4.</source>
        <translation>Le 9 ainsi libéré prend l’autre 4.</translation>
    </message>
    <message>
        <source>Your turn. The stock’s 6 could take the 7♥. Look at the other 7 first. What do you play?</source>
        <translation>À vous. Le 6 de la pioche pourrait prendre le 7♥. Regardez d’abord l’autre 7. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Yes: the 7♣ lies on the only other 6, so the 6♠ must wait for it. Now take the queen off it.</source>
        <translation>Oui&#xa0;: le 7♣ couvre le seul autre 6, le 6♠ doit donc l’attendre. Ôtez maintenant la dame qui le couvre.</translation>
    </message>
    <message>
        <source>The 6 that you saved takes the 7♣.</source>
        <translation>Le 6 que vous avez gardé prend le 7♣.</translation>
    </message>
    <message>
        <source>That frees the other 6, for the 7♥.</source>
        <translation>Cela libère l’autre 6, pour le 7♥.</translation>
    </message>
    <message>
        <source>Only kings are left.</source>
        <translation>Il ne reste que des rois.</translation>
    </message>
    <message>
        <source>Before each pair, check that the cards left behind still have partners.</source>
        <translation>Avant chaque paire, vérifiez que les cartes qui restent ont encore des partenaires.</translation>
    </message>
    <message>
        <source>The 5 can take either 8. Choose the one in the pyramid: then two of its cards leave at once.</source>
        <translation>Le 5 peut prendre l’un ou l’autre 8. Choisissez celui de la pyramide&#xa0;: elle perd ainsi deux cartes d’un coup.</translation>
    </message>
    <message>
        <source>Nothing pairs now, so draw.</source>
        <translation>Plus rien ne s’associe&#xa0;: piochez.</translation>
    </message>
    <message>
        <source>With no other pair, take the stock’s card with the waste’s. That clears the way to the cards under them.</source>
        <translation>Faute d’autre paire, associez la pioche et la défausse. Cela dégage les cartes qui sont dessous.</translation>
    </message>
    <message>
        <source>This 3 can take either 10. The 10♣ lies on five cards, and the 10♦ on only two. Take the 10♣.</source>
        <translation>Ce 3 peut prendre l’un ou l’autre 10. Le 10♣ couvre cinq cartes, le 10♦ deux seulement. Prenez le 10♣.</translation>
    </message>
    <message>
        <source>Your turn. Two aces are free for the queen. Which one should go?</source>
        <translation>À vous. Deux as sont libres pour la dame. Lequel doit partir&#xa0;?</translation>
    </message>
    <message>
        <source>Yes: two pyramid cards in one move. Now draw.</source>
        <translation>Oui&#xa0;: deux cartes de la pyramide en un coup. Piochez maintenant.</translation>
    </message>
    <message>
        <source>This 3 takes the 10 that waited.</source>
        <translation>Ce 3 prend le 10 qui attendait.</translation>
    </message>
    <message>
        <source>The king ends it. The cards left in the stock do not matter.</source>
        <translation>Le roi termine la partie. Les cartes restées dans la pioche ne comptent pas.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Jouez contre la montre</translation>
    </message>
    <message>
        <source>No move is wrong here. Find the pairs, and race the clock.</source>
        <translation>Ici, aucun coup n’est mauvais. Trouvez les paires le plus vite possible.</translation>
    </message>
    <message>
        <source>All ten cards are free. Two that add up to 13 leave together: click the 6, then the 7.</source>
        <translation>Les dix cartes sont libres. Deux cartes qui font 13 partent ensemble&#xa0;: cliquez sur le 6, puis sur le 7.</translation>
    </message>
    <message>
        <source>The stock has filled the spaces by itself. A king is worth 13 alone: one click removes it.</source>
        <translation>La pioche a regarni les cases toute seule. Un roi vaut 13 à lui seul&#xa0;: un clic le retire.</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and an ace 1. Drag the jack onto the 2.</source>
        <translation>Un valet vaut 11, une dame 12 et un as 1. Faites glisser le valet sur le 2.</translation>
    </message>
    <message>
        <source>Your turn. Take any pair or king: the order never matters.</source>
        <translation>À vous. Prenez une paire ou un roi&#xa0;: l’ordre ne compte jamais.</translation>
    </message>
    <message>
        <source>Yes. A real game has all 52 cards, and a clock.</source>
        <translation>Oui. Une vraie partie a les 52 cartes, et un chronomètre.</translation>
    </message>
    <message>
        <source>To be quick, look first for the partner of each new card.</source>
        <translation>Pour aller vite, cherchez d’abord le partenaire de chaque nouvelle carte.</translation>
    </message>
    <message>
        <source>One move left. You win when every card is gone.</source>
        <translation>Plus qu’un coup. Vous gagnez quand toutes les cartes sont parties.</translation>
    </message>
</context>
<context>
    <name>LessonPresenter</name>
    <message>
        <source>Lesson learned</source>
        <translation>Leçon terminée</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Play the marked move.</source>
        <translation>Jouez le coup indiqué.</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas ce coup-là</translation>
    </message>
    <message>
        <source>{theme} · step {number} of {total}</source>
        <translation>{theme} · étape {number} sur {total}</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>A plain shuffle, which may be impossible</source>
        <translation>Un simple mélange, parfois impossible à gagner</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Forgiving: most sensible lines win</source>
        <translation>Clément&#xa0;: la plupart des choix sensés font gagner</translation>
    </message>
    <message>
        <source>Following the count usually wins</source>
        <translation>Suivre le décompte suffit le plus souvent</translation>
    </message>
    <message>
        <source>The count is not enough: look ahead</source>
        <translation>Le décompte ne suffit pas&#xa0;: il faut prévoir</translation>
    </message>
    <message>
        <source>The count almost never wins it, but good play does</source>
        <translation>Le décompte seul ne suffit presque jamais&#xa0;: il faut très bien jouer</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>Joueur distrait</translation>
    </message>
    <message>
        <source>Counting player</source>
        <translation>Joueur qui compte</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
</context>
<context>
    <name>Locks</name>
    <message>
        <source>the piles hold only {partners} for {cards}</source>
        <translation>il ne reste dans les piles que {partners} pour {cards}</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards} in the stock</source>
        <translation>il ne reste dans les piles aucun partenaire pour {cards} de la pioche</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards}</source>
        <translation>il ne reste dans les piles aucun partenaire pour {cards}</translation>
    </message>
    <message>
        <source>{cards} lies on its last partner, {partners}</source>
        <translation>{cards} recouvre son dernier partenaire, {partners}</translation>
    </message>
    <message>
        <source>{cards} lies on its last partners, {partners}</source>
        <translation>{cards} recouvre ses derniers partenaires, {partners}</translation>
    </message>
    <message>
        <source>{cards} is in the same pile as its last partners, {partners}</source>
        <translation>{cards} est dans la même pile que ses derniers partenaires, {partners}</translation>
    </message>
    <message>
        <source>{partners}, the last {ranks}, each lie under {a_card}</source>
        <translation>les {ranks} qui restent, {partners}, se trouvent chaque fois sous {a_card}</translation>
    </message>
    <message>
        <source>{cards} lie on {partners}, and have only {others} to share</source>
        <translation>{cards} recouvrent {partners}, et n’ont plus que {others} à se partager</translation>
    </message>
    <message>
        <source>{cards} each lie on what the other needs</source>
        <translation>{cards} recouvrent chacun ce dont l’autre a besoin</translation>
    </message>
    <message>
        <source>{first} must wait for {rest} to leave, yet lies on {theirs}, which they need</source>
        <translation>{first} doit attendre que {rest} partent, mais recouvre {theirs}, dont ces cartes ont besoin</translation>
    </message>
    <message>
        <source>{cards} lie on every partner that any of them could have</source>
        <translation>{cards} recouvrent tous leurs partenaires possibles</translation>
    </message>
    <message>
        <source>{lock} (an overlap reaches only one row)</source>
        <translation>{lock} (un chevauchement ne porte que sur une rangée)</translation>
    </message>
    <message>
        <source>{cards} lie on or under {partners}, and have only {others} to share</source>
        <translation>{cards} sont sur ou sous {partners}, et n’ont que {others} à se partager</translation>
    </message>
    <message>
        <source>{cards} lies under its last partner, {partners}</source>
        <translation>{cards} est sous son dernier partenaire, {partners}</translation>
    </message>
    <message>
        <source>{cards} lies on or under all its partners, {partners}</source>
        <translation>{cards} est sur ou sous tous ses partenaires, {partners}</translation>
    </message>
</context>
<context>
    <name>MapPresenter</name>
    <message>
        <source>The Journey</source>
        <translation>Le Voyage</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>The Journey</source>
        <translation>Le Voyage</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>Itinéraire du Voyage</translation>
    </message>
    <message>
        <source>{prize} is now in use.</source>
        <translation>{prize}&#xa0;: c’est en place.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>A link joins two face-up cards that add up to 13.</source>
        <translation>Un lien unit deux cartes visibles qui font 13.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>One-Minute Lesson</source>
        <translation>Leçon d’une minute</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>Jouer tout de suite</translation>
    </message>
    <message>
        <source>Pair the free cards that add up to 13.</source>
        <translation>Associez les cartes libres dont la somme fait 13.</translation>
    </message>
    <message>
        <source>Welcome to {game}</source>
        <translation>{game}&#xa0;: bienvenue</translation>
    </message>
    <message>
        <source>Welcome to Links Solitaire</source>
        <translation>Bienvenue dans Links Solitaire</translation>
    </message>
    <message>
        <source>Your note on {card} is erased.</source>
        <translation>Votre note sur {card} est effacée.</translation>
    </message>
    <message>
        <source>Your note: {card} goes with {partner}.</source>
        <translation>Votre note&#xa0;: {card} va avec {partner}.</translation>
    </message>
    <message>
        <source>The pencil is on {card}. L links it.</source>
        <translation>Le crayon est sur {card}. L trace son lien.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The moves and their grades</source>
        <translation>Les coups et leur appréciation</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>lost here</source>
        <translation>perdue ici</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>ace|the ace|an ace|aces</source>
        <translation>as|l’as|un as|as</translation>
    </message>
    <message>
        <source>8|the 8|an 8|8s</source>
        <translation>8|le 8|un 8|8</translation>
    </message>
    <message>
        <source>jack|the jack|a jack|jacks</source>
        <translation>valet|le valet|un valet|valets</translation>
    </message>
    <message>
        <source>queen|the queen|a queen|queens</source>
        <translation>dame|la dame|une dame|dames</translation>
    </message>
    <message>
        <source>king|the king|a king|kings</source>
        <translation>roi|le roi|un roi|rois</translation>
    </message>
    <message>
        <source>{n}|the {n}|a {n}|{n}s</source>
        <translation>{n}|le {n}|un {n}|{n}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} de trèfle</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} de carreau</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} de cœur</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} de pique</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} et {}</translation>
    </message>
    <message>
        <source>turning the waste over</source>
        <translation>retourner la défausse</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>piocher</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <translation>Donne du jour, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>Custom deal</source>
        <translation>Donne sans numéro</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value}&#xa0;%</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Retourner</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>kings first</source>
        <translation>après les rois</translation>
    </message>
    <message>
        <source>played</source>
        <translation>joué</translation>
    </message>
    <message>
        <source>{move}: {chance}</source>
        <translation>{move}&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Try this move</source>
        <translation>Essayer ce coup</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Won at the first try</source>
        <translation>Gagnées au premier essai</translation>
    </message>
    <message>
        <source>A first try is lost if you get stuck, give up a lost game or ask for the solution.</source>
        <translation>Le premier essai est perdu si la partie se bloque, si vous l’abandonnez perdue ou si vous demandez la solution.</translation>
    </message>
    <message>
        <source>best time</source>
        <translation>meilleur temps</translation>
    </message>
    <message>
        <source>in a row with no help</source>
        <translation>d’affilée sans aide</translation>
    </message>
    <message>
        <source>Working out your rating…</source>
        <translation>Calcul de votre cote…</translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>d’affilée</translation>
    </message>
    <message>
        <source>{streak}, best {best}</source>
        <translation>{streak}, record {best}</translation>
    </message>
    <message>
        <source>best score with no help</source>
        <translation>meilleur score sans aide</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>meilleur score</translation>
    </message>
    <message numerus="yes">
        <source>played</source>
        <translation>
            <numerusform>jouée</numerusform>
            <numerusform>jouées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <translation>
            <numerusform>gagnée</numerusform>
            <numerusform>gagnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <translation>
            <numerusform>Encore %n partie pour obtenir votre cote.</numerusform>
            <numerusform>Encore %n parties pour obtenir votre cote.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <translation>
            <numerusform>Sur %n donne, jouée le {date}.</numerusform>
            <numerusform>Sur vos %n dernières donnes&#xa0;; la courbe part du {date}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <translation>
            <numerusform>%Ln gagnée sans aide</numerusform>
            <numerusform>%Ln gagnées sans aide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <translation>
            <numerusform>%Ln gagnée avec aide</numerusform>
            <numerusform>%Ln gagnées avec aide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <translation>
            <numerusform>%Ln perdue</numerusform>
            <numerusform>%Ln perdues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <translation>
            <numerusform>%Ln bloquée</numerusform>
            <numerusform>%Ln bloquées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <translation>
            <numerusform>%Ln inachevée</numerusform>
            <numerusform>%Ln inachevées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <translation>
            <numerusform>%Ln impossible</numerusform>
            <numerusform>%Ln impossibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Each deal counts once, as won if you ever won it.</source>
        <translation>Chaque donne compte une fois, comme gagnée si vous avez fini par la gagner.</translation>
    </message>
    <message>
        <source>Your progress starts with one deal</source>
        <translation>Tout commence par une donne</translation>
    </message>
    <message>
        <source>Wins and best times gather here. The Journey and Train do not count.</source>
        <translation>Vos victoires et vos records s’afficheront ici. Le Voyage et l’entraînement n’y comptent pas.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>PlayPresenter</name>
    <message>
        <source>Shall the coach speak up at each mistake, so that you can take it back?</source>
        <translation>Voulez-vous que le coach signale chaque erreur, pour pouvoir reprendre votre coup&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, Speak Up</source>
        <translation>Oui, volontiers</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>It will. You can change this in Settings.</source>
        <translation>C’est noté. Vous pouvez changer cela dans les préférences.</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Revenir à votre partie</translation>
    </message>
    <message>
        <source>This is a daily deal. Your other game waits for you.</source>
        <translation>Voici une donne du jour. Votre autre partie vous attend.</translation>
    </message>
    <message>
        <source>Changed your mind? Undo brings back your last game.</source>
        <translation>Un regret&#xa0;? «&#xa0;Annuler&#xa0;» ramène votre dernière partie.</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>PrizeRow</name>
    <message numerus="yes">
        <source>%n new prize(s)</source>
        <translation>
            <numerusform>%n nouvelle récompense</numerusform>
            <numerusform>%n nouvelles récompenses</numerusform>
        </translation>
    </message>
    <message>
        <source>New trophy: {prize}</source>
        <translation>Nouveau trophée&#xa0;: {prize}</translation>
    </message>
    <message>
        <source>New! {prize}</source>
        <translation>Nouveau&#xa0;! {prize}</translation>
    </message>
    <message>
        <source>Your feat: {feat}</source>
        <translation>Votre exploit&#xa0;: {feat}</translation>
    </message>
</context>
<context>
    <name>Prizes</name>
    <message>
        <source>In Use</source>
        <translation>En place</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>L’utiliser</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <translation>Tapis&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <translation>Dos de cartes&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Win the daily deals of 30 days</source>
        <translation>Gagner la donne du jour de 30 journées</translation>
    </message>
    <message>
        <source>Win every stop of chapter {number}</source>
        <translation>Gagner toutes les étapes du chapitre {number}</translation>
    </message>
    <message>
        <source>{prize}. To earn: {feat}.</source>
        <translation>{prize}. Pour l’obtenir&#xa0;: {feat}.</translation>
    </message>
    <message>
        <source>{prize}. Earned: {feat}.</source>
        <translation>{prize}. Obtenu&#xa0;: {feat}.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Carton plein</translation>
    </message>
    <message>
        <source>Win a whole deal with three stars, on the Journey too</source>
        <translation>Gagner une donne entière avec trois étoiles, Voyage compris</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Second souffle</translation>
    </message>
    <message>
        <source>Lose a deal, then win it with no help</source>
        <translation>Perdre une donne, puis la gagner sans aide</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Sur sa lancée</translation>
    </message>
    <message>
        <source>Win five first tries in a row, not in Thirteens</source>
        <translation>Gagner cinq premiers essais de suite, hors Treize</translation>
    </message>
    <message>
        <source>Hard won</source>
        <translation>De haute lutte</translation>
    </message>
    <message>
        <source>Win Links at Hard, first try and no help</source>
        <translation>Gagner Links en Difficile, du premier coup et sans aide</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>Win Links at Expert, first try and no help</source>
        <translation>Gagner Links en Expert, du premier coup et sans aide</translation>
    </message>
    <message>
        <source>No safety net</source>
        <translation>Sans filet</translation>
    </message>
    <message>
        <source>Win Links at Any deal, first try and no help</source>
        <translation>Gagner Links Au hasard, du premier coup et sans aide</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Contre toute attente</translation>
    </message>
    <message>
        <source>Win Links after a chance under one in four</source>
        <translation>Gagner Links avec moins d’une chance sur quatre</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Sans faute</translation>
    </message>
    <message>
        <source>Win Links at Expert with no error</source>
        <translation>Gagner Links en Expert sans erreur</translation>
    </message>
    <message>
        <source>Once through</source>
        <translation>D’une traite</translation>
    </message>
    <message>
        <source>Clear Pyramid with no redeal</source>
        <translation>Gagner Pyramide sans retourner la défausse</translation>
    </message>
    <message>
        <source>Perfect pyramid</source>
        <translation>Pyramide parfaite</translation>
    </message>
    <message>
        <source>Score 1,290 points</source>
        <translation>Marquer 1&#xa0;290 points</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Pharaon</translation>
    </message>
    <message>
        <source>Win King Tut at Expert, first try and no help</source>
        <translation>Gagner King Tut en Expert, du premier coup et sans aide</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>Doigts agiles</translation>
    </message>
    <message>
        <source>Win Thirteens in under a minute</source>
        <translation>Gagner Treize en moins d’une minute</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Win each of the four games</source>
        <translation>Gagner à chacun des quatre jeux</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grand chelem</translation>
    </message>
    <message>
        <source>Win all four daily deals on their day</source>
        <translation>Gagner les quatre donnes du jour, le jour même</translation>
    </message>
    <message>
        <source>Full week</source>
        <translation>Semaine complète</translation>
    </message>
    <message>
        <source>Win one game’s daily deals from Monday to Sunday</source>
        <translation>Gagner les donnes du jour d’un jeu, du lundi au dimanche</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Leçon retenue</translation>
    </message>
    <message>
        <source>In Train, correct a mistake of yours three times</source>
        <translation>À l’entraînement, corriger trois fois une de ses erreurs</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Œil de lynx</translation>
    </message>
    <message>
        <source>Solve eight puzzles in a row</source>
        <translation>Résoudre huit problèmes de suite</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Fin limier</translation>
    </message>
    <message>
        <source>Reach puzzle level 50</source>
        <translation>Atteindre le niveau 50 en problèmes</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Tête de classe</translation>
    </message>
    <message>
        <source>Reach a rating of 65, after ten games</source>
        <translation>Atteindre une cote de 65, après dix parties</translation>
    </message>
    <message>
        <source>Golden chapter</source>
        <translation>Chapitre en or</translation>
    </message>
    <message>
        <source>Earn all 30 stars of a chapter</source>
        <translation>Obtenir les 30 étoiles d’un chapitre</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>Au bout du voyage</translation>
    </message>
    <message>
        <source>Win all 100 stops</source>
        <translation>Gagner les 100 étapes</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>You do not have permission to use this file.</source>
        <translation>Vous n’avez pas le droit d’utiliser ce fichier.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The system reported an error: {text}.</source>
        <translation>Le système a signalé une erreur&#xa0;: {text}.</translation>
    </message>
    <message>
        <source>This is over 64 KB, too large to be a game.</source>
        <translation>Cela dépasse 64&#xa0;Ko&#xa0;: c’est trop pour une partie.</translation>
    </message>
    <message>
        <source>This is not text, so it cannot be a game.</source>
        <translation>Ce n’est pas du texte&#xa0;: ce ne peut pas être une partie.</translation>
    </message>
    <message>
        <source>There is neither a deal number nor a layout.</source>
        <translation>Il n’y a ni numéro de donne ni disposition des cartes.</translation>
    </message>
    <message>
        <source>Format {text} needs a newer Links Solitaire.</source>
        <translation>Le format {text} demande une version plus récente de Links Solitaire.</translation>
    </message>
    <message>
        <source>“{text}” is not a format number.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un numéro de format.</translation>
    </message>
    <message>
        <source>“{text}” is not a game. The games are {known}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un jeu. Les jeux sont {known}.</translation>
    </message>
    <message>
        <source>This is a game of {found}, not of {expected}.</source>
        <translation>C’est une partie de {found}, et non de {expected}.</translation>
    </message>
    <message>
        <source>Pile {row} must have {size} cards, not {found}.</source>
        <translation>La pile {row} doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>Row {row} must have {size} cards, not {found}.</source>
        <translation>La rangée {row} doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>Row 1 must have 1 card, not {found}.</source>
        <translation>La rangée 1 doit avoir une carte, et non {found}.</translation>
    </message>
    <message>
        <source>The table must have {size} cards, not {found}.</source>
        <translation>Le tableau doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>The stock must have {size} cards, not {found}.</source>
        <translation>La pioche doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>A deal must have {size} cards, not {found}.</source>
        <translation>Une donne doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>There is a fifth “{card}”, and a deck has four.</source>
        <translation>Il y a un cinquième «&#xa0;{card}&#xa0;», et un jeu en a quatre.</translation>
    </message>
    <message>
        <source>These lines have {sizes} cards, which is the layout of no game.</source>
        <translation>Ces lignes ont {sizes} cartes, ce qui n’est la disposition d’aucun jeu.</translation>
    </message>
    <message>
        <source>Any game can deal these 52 cards. Name one, with “game: pyramid” or --game.</source>
        <translation>Tous les jeux peuvent distribuer ces 52 cartes. Nommez-en un, avec «&#xa0;game: pyramid&#xa0;» ou --game.</translation>
    </message>
    <message>
        <source>Missing: {lacking}.</source>
        <translation>Il manque {lacking}.</translation>
    </message>
    <message>
        <source>This is not a backup of Links Solitaire.</source>
        <translation>Ce n’est pas une sauvegarde de Links Solitaire.</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <translation>Cette sauvegarde est endommagée.</translation>
    </message>
    <message>
        <source>This backup needs a newer Links Solitaire.</source>
        <translation>Cette sauvegarde demande un Links Solitaire plus récent.</translation>
    </message>
    <message>
        <source>A backup can hold at most {size} MB.</source>
        <translation>Une sauvegarde ne peut pas dépasser {size} Mo.</translation>
    </message>
    <message>
        <source>This backup holds games or training that this computer lacks.</source>
        <translation>Cette sauvegarde contient des parties ou des problèmes absents de cet ordinateur.</translation>
    </message>
    <message>
        <source>This file is not a backup that this release can read.</source>
        <translation>Ce fichier n’est pas une sauvegarde que cette version sait lire.</translation>
    </message>
    <message>
        <source>The temporary folder, {folder}, is full or read-only.</source>
        <translation>Le dossier temporaire, {folder}, est plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>The game keeps its own data in this file.</source>
        <translation>Le jeu garde ses propres données dans ce fichier.</translation>
    </message>
    <message>
        <source>Your saved games cannot be used now: they are busy, read-only or damaged.</source>
        <translation>Vos parties sont inutilisables pour l’instant&#xa0;: elles sont occupées, en lecture seule ou endommagées.</translation>
    </message>
    <message>
        <source>There is already a “{text}:” line.</source>
        <translation>Il y a déjà une ligne «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule. This game has: {known}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une règle maison. Celles de ce jeu sont&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule, and {expected} has none.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une règle maison, et {expected} n’en a aucune.</translation>
    </message>
    <message>
        <source>“{text}” is a house rule of {found}, not of {expected}.</source>
        <translation>«&#xa0;{text}&#xa0;» est une règle maison de {found}, et non de {expected}.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot both apply.</source>
        <translation>«&#xa0;{first}&#xa0;» et «&#xa0;{second}&#xa0;» ne peuvent pas s’appliquer ensemble.</translation>
    </message>
    <message>
        <source>“{text}” is not understood. House rules go on one line: “rules: one-pass overlap”.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas compris. Les règles maison s’écrivent sur une seule ligne&#xa0;: «&#xa0;rules: one-pass overlap&#xa0;».</translation>
    </message>
    <message>
        <source>This game has the rules “{found}”, not “{expected}”.</source>
        <translation>Cette partie suit les règles «&#xa0;{found}&#xa0;», et non «&#xa0;{expected}&#xa0;».</translation>
    </message>
    <message>
        <source>“{text}” is none of format:, game:, rules:, deal:, {rows}, stock: and moves:.</source>
        <translation>«&#xa0;{text}&#xa0;» ne commence ni par «&#xa0;format&#xa0;», «&#xa0;game&#xa0;», «&#xa0;rules&#xa0;», «&#xa0;deal&#xa0;», «&#xa0;stock&#xa0;» ou «&#xa0;moves&#xa0;», ni par une ligne du tableau ({rows}), suivi de deux-points.</translation>
    </message>
    <message>
        <source>The layout has no “{text}:” line.</source>
        <translation>Il manque la ligne «&#xa0;{text}&#xa0;» dans la disposition.</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number. Deals go from 1 to 2,147,483,647.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un numéro de donne. Les donnes vont de 1 à 2&#xa0;147&#xa0;483&#xa0;647.</translation>
    </message>
    <message>
        <source>“{text}” is not a card, such as AS or TH.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une carte. Écrivez par exemple 7♠, R♥, 7S ou le rang seul.</translation>
    </message>
    <message>
        <source>“{text}” is not a move, such as draw, KH or AS+QH.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un coup, comme draw, KH ou AS+QH.</translation>
    </message>
    <message>
        <source>{card} appears twice.</source>
        <translation>{card} figure deux fois.</translation>
    </message>
    <message>
        <source>{card} appears twice, and {missing} is missing.</source>
        <translation>{card} figure deux fois, et il manque {missing}.</translation>
    </message>
    <message>
        <source>The layout is not deal {deal}, which has {expected} in place of {card}.</source>
        <translation>La disposition n’est pas celle de la donne {deal}, qui a {expected} à la place de {card}.</translation>
    </message>
    <message>
        <source>Move {index}, {move}, is not legal. {reason}</source>
        <translation>Le coup {index}, {move}, n’est pas permis. {reason}</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Your Way</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>E&amp;xport CSV…</source>
        <translation>E&amp;xporter en CSV…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Réinitialiser…</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>{game}-history</source>
        <translation>historique-{game}</translation>
    </message>
    <message>
        <source>The history could not be saved.</source>
        <translation>Impossible d’enregistrer l’historique.</translation>
    </message>
    <message>
        <source>Delete all your games of {game}, at every level?</source>
        <translation>Supprimer toutes vos parties de {game}, à tous les niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>With them go their statistics, stars and bests, the daily results, any rating, the mistakes to train, and any game set aside. You keep the deal on the table, the Journey, your prizes, your streak and your puzzles.

A backup is first put in {folder}.</source>
        <translation>Leurs statistiques, étoiles et records disparaîtront, ainsi que les résultats des donnes du jour, la cote, les erreurs à travailler et toute partie en attente. Vous gardez la donne en cours, le Voyage, vos récompenses, votre série et vos problèmes.

Une sauvegarde est d’abord placée dans {folder}.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Rien n’a été effacé.</translation>
    </message>
</context>
<context>
    <name>PuzzlePresenter</name>
    <message>
        <source>Puzzles: {right} of {total} solved.</source>
        <translation>Problèmes résolus&#xa0;: {right} sur {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>Vous en avez résolu %Ln en tout.</numerusform>
            <numerusform>Vous en avez résolu %Ln en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>To remember: {rule}</source>
        <translation>À retenir&#xa0;: {rule}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>Continuer l’entraînement</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Training done</source>
        <translation>Entraînement terminé</translation>
    </message>
    <message>
        <source>The coach could not work this one out.</source>
        <translation>Le coach n’a pas su analyser cette position.</translation>
    </message>
    <message>
        <source>Play it, and go on.</source>
        <translation>Jouez-le, puis continuez.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La réponse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>Tiré de vos parties</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>{kind} · {number} of {total}</source>
        <translation>{kind} · {number} sur {total}</translation>
    </message>
    <message>
        <source>One move is clearly best: find it.</source>
        <translation>Un coup s’impose&#xa0;: trouvez-le.</translation>
    </message>
    <message>
        <source>Clear the waste with no draw, and spoil nothing on the way.</source>
        <translation>Videz la défausse sans piocher, et sans rien gâcher en chemin.</translation>
    </message>
    <message>
        <source>Finish the game, in a way that wins in any order of the stock.</source>
        <translation>Terminez la partie, de façon à gagner quel que soit l’ordre de la pioche.</translation>
    </message>
    <message>
        <source>Pair, or draw? Find the best move.</source>
        <translation>Associer ou piocher&#xa0;? Trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>{move} is right.</source>
        <translation>{move} est le bon coup.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Continuez.</translation>
    </message>
    <message>
        <source>Good. Go on.</source>
        <translation>Bien. Continuez.</translation>
    </message>
    <message>
        <source>The trap was {move}.</source>
        <translation>Le piège était {move}.</translation>
    </message>
    <message>
        <source>You tried {move}.</source>
        <translation>Votre essai&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Not that one: try again</source>
        <translation>Pas ce coup-là&#xa0;: réessayez</translation>
    </message>
    <message>
        <source>A draw only puts the choice off. One of the pairs is safe.</source>
        <translation>Piocher ne fait que repousser le choix. L’une des paires est sûre.</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas ce coup-là</translation>
    </message>
    <message>
        <source>The waste is clear.</source>
        <translation>La défausse est vide.</translation>
    </message>
    <message>
        <source>This position is due again tomorrow.</source>
        <translation>Cette position est à revoir dès demain.</translation>
    </message>
    <message numerus="yes">
        <source>This position is due again in %n day(s).</source>
        <translation>
            <numerusform>Cette position est à revoir dans %n jour.</numerusform>
            <numerusform>Cette position est à revoir dans %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of the stock could have stopped that.</source>
        <translation>Aucun ordre de la pioche n’aurait pu l’empêcher.</translation>
    </message>
    <message>
        <source>Your move in the game was {move}.</source>
        <translation>Votre coup dans la partie&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>From your own games: {right} of {total} right.</source>
        <translation>Dans vos propres parties&#xa0;: {right} sur {total}.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <translation>Le meilleur coup&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Make a safe pair. If every pair loses the game, draw.</source>
        <translation>Faites une paire sans danger. Si toutes perdent la partie, piochez.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>C’est le bon coup</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <translation>{verdict} · Thème&#xa0;: {theme}</translation>
    </message>
    <message>
        <source>You found this in your game, too.</source>
        <translation>Vous l’aviez aussi trouvé en jouant.</translation>
    </message>
    <message>
        <source>Right three times: this position will not come back.</source>
        <translation>Trois bonnes réponses&#xa0;: cette position ne reviendra plus.</translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Tour {number} sur {passes}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <translation>rangée {row}, place {place}</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <translation>Rangée {row}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>The pyramid is gone.</source>
        <translation>La pyramide a disparu.</translation>
    </message>
    <message numerus="yes">
        <source>%n more under them.</source>
        <translation>
            <numerusform>%n autre dessous.</numerusform>
            <numerusform>%n autres dessous.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s), with {card} on top</source>
        <translation>
            <numerusform>pioche, %n carte, avec {card} dessus</numerusform>
            <numerusform>pioche, %n cartes, avec {card} dessus</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock, empty, ready for a redeal</source>
        <translation>Pioche vide, la défausse peut être retournée</translation>
    </message>
    <message>
        <source>It lies on {cards}.</source>
        <translation>Cette carte recouvre {cards}.</translation>
    </message>
    <message>
        <source>Forgiving: taking pairs as they come usually wins</source>
        <translation>Clément&#xa0;: prendre les paires comme elles viennent suffit souvent</translation>
    </message>
    <message>
        <source>A choice or two will decide it</source>
        <translation>Un ou deux choix décideront de la partie</translation>
    </message>
    <message>
        <source>Look at what each card covers before you take it</source>
        <translation>Regardez ce que recouvre chaque carte avant de la prendre</translation>
    </message>
    <message>
        <source>It can be won, but by very few lines</source>
        <translation>Gagnable, mais de très peu de façons</translation>
    </message>
    <message>
        <source>It can be won under your rules</source>
        <translation>Victoire possible avec vos règles</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the pyramid.</source>
        <translation>
            <numerusform>Il reste %n carte dans la pyramide.</numerusform>
            <numerusform>Il reste %n cartes dans la pyramide.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pass</source>
        <translation>Ce tour</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>Pas encore vues</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Waste, top first</source>
        <translation>Défausse, du dessus</translation>
    </message>
    <message>
        <source>{rank} on top</source>
        <translation>{rank} dessus</translation>
    </message>
    <message>
        <source>{group}: {ranks}.</source>
        <translation>{group}&#xa0;: {ranks}.</translation>
    </message>
    <message>
        <source>A draw brings the underlined cards to the top, unless you take a card before them.</source>
        <translation>Piocher amène dessus les cartes soulignées, sauf si vous prenez une carte avant elles.</translation>
    </message>
</context>
<context>
    <name>PyramidWidgets</name>
    <message>
        <source>Redeal</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>{action} (D or Space)</source>
        <translation>{action} (D ou Espace)</translation>
    </message>
    <message>
        <source>Cards Seen</source>
        <translation>Cartes vues</translation>
    </message>
    <message>
        <source>The stock and the waste, as far as you have seen them</source>
        <translation>La pioche et la défausse, telles que vous les avez vues</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichiers&#xa0;:</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>It compares each of your own moves with the others that you had.
Luck, the level and the result play no part. Recent games weigh most.</source>
        <translation>Elle compare chacun de vos coups aux autres que vous aviez.
La chance, le niveau et le résultat n’y sont pour rien. Les parties récentes pèsent le plus.</translation>
    </message>
    <message numerus="yes">
        <source>Your choice of moves in your last %Ln game(s), beside four simulated players.</source>
        <translation>
            <numerusform>Vos choix de coups dans votre dernière partie (%Ln), face à quatre joueurs simulés.</numerusform>
            <numerusform>Vos choix de coups dans vos %Ln dernières parties, face à quatre joueurs simulés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln game(s)</source>
        <translation>
            <numerusform>De {first} à {last}, en %Ln partie</numerusform>
            <numerusform>De {first} à {last}, en %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisional rating</source>
        <translation>Cote provisoire</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre cote</translation>
    </message>
    <message>
        <source>Out of 100. Probably {low} to {high}.</source>
        <translation>Sur 100. Sans doute de {low} à {high}.</translation>
    </message>
    <message numerus="yes">
        <source>It settles after %n more game(s).</source>
        <translation>
            <numerusform>Elle se fixera dans %n partie.</numerusform>
            <numerusform>Elle se fixera dans %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as the best simulated player.</source>
        <translation>Au niveau du meilleur joueur simulé.</translation>
    </message>
    <message>
        <source>Next to catch: {name}, at {rating}.</source>
        <translation>À rattraper&#xa0;: {name}, à {rating}.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>After it, {lock}.</source>
        <translation>Ensuite, {lock}.</translation>
    </message>
    <message>
        <source>{card} was needed for {partner}.</source>
        <translation>Il fallait garder {card} pour {partner}.</translation>
    </message>
    <message>
        <source>{card} had to go with {partner} instead.</source>
        <translation>Il fallait plutôt associer {card} avec {partner}.</translation>
    </message>
    <message>
        <source>Without it, {lock}.</source>
        <translation>Sans cette carte, {lock}.</translation>
    </message>
    <message>
        <source>After it, some cards block each other for good.</source>
        <translation>Ensuite, des cartes se bloquent entre elles pour de bon.</translation>
    </message>
    <message>
        <source>It had to wait: it changes the cards that later passes turn up.</source>
        <translation>Ce coup devait attendre&#xa0;: il change les cartes que les tours suivants retournent.</translation>
    </message>
    <message>
        <source>It was too soon to choose partners for these two cards.</source>
        <translation>Il était trop tôt pour choisir les partenaires de ces deux cartes.</translation>
    </message>
    <message>
        <source>the stock and waste need {cards}</source>
        <translation>la pioche et la défausse réclament {cards}</translation>
    </message>
    <message>
        <source>the waste needs {cards}</source>
        <translation>la défausse réclame {cards}</translation>
    </message>
    <message>
        <source>the stock needs {cards}</source>
        <translation>la pioche réclame {cards}</translation>
    </message>
    <message>
        <source>{card} in the stock</source>
        <translation>{card} de la pioche</translation>
    </message>
    <message>
        <source>{card} in the waste</source>
        <translation>{card} de la défausse</translation>
    </message>
    <message>
        <source>{card}, which is next in the waste</source>
        <translation>{card}, qui attend sur la défausse</translation>
    </message>
    <message>
        <source>That pair digs toward {card}, for {partner}.</source>
        <translation>Cette paire aide à dégager {card}, pour {partner}.</translation>
    </message>
    <message>
        <source>That pair frees {card} for {partner}.</source>
        <translation>Cette paire libère {card} pour {partner}.</translation>
    </message>
    <message>
        <source>This pair breaks the count, which was 0 for {pair}.</source>
        <translation>Cette paire enfreint le décompte, qui était à 0 pour {pair}.</translation>
    </message>
    <message>
        <source>{move} was stronger.</source>
        <translation>{move} était plus fort.</translation>
    </message>
    <message>
        <source>{card} has no other partner.</source>
        <translation>{card} n’a pas d’autre partenaire.</translation>
    </message>
    <message>
        <source>the other {ranks}</source>
        <translation>les autres {ranks}</translation>
    </message>
    <message>
        <source>{first}, and {last}.</source>
        <translation>{first}, et {last}.</translation>
    </message>
    <message>
        <source>{partner} lies on {cards}</source>
        <translation>{partner} recouvre {cards}</translation>
    </message>
    <message>
        <source>{cards} lies on {partner}|{cards} lie on {partner}</source>
        <translation>{cards} recouvre {partner}|{cards} recouvrent {partner}</translation>
    </message>
    <message>
        <source>{cards} lies at the bottom of a pile|{cards} lie at the bottom of two piles|{cards} lie at the bottom of three piles</source>
        <translation>{cards} est au fond d’une pile|{cards} sont au fond de deux piles|{cards} sont au fond de trois piles</translation>
    </message>
    <message>
        <source>{cards} is buried|{cards} are buried</source>
        <translation>{cards} n’est pas libre|{cards} ne sont pas libres</translation>
    </message>
    <message>
        <source>{cards} is buried in the waste|{cards} are buried in the waste</source>
        <translation>{cards} dort dans la défausse|{cards} dorment dans la défausse</translation>
    </message>
    <message>
        <source>{cards} has yet to be drawn|{cards} have yet to be drawn</source>
        <translation>{cards} est encore dans la pioche|{cards} sont encore dans la pioche</translation>
    </message>
    <message>
        <source>{cards} is needed for another card|{cards} are needed for other cards</source>
        <translation>{cards} doit servir à une autre carte|{cards} doivent servir à d’autres cartes</translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <translation>{first}, puis {last}</translation>
    </message>
    <message>
        <source>A free card had to leave first.</source>
        <translation>Une carte libre devait partir d’abord.</translation>
    </message>
    <message>
        <source>A draw buries {card}, which can go: {run}.</source>
        <translation>Piocher recouvre {card}, qui peut partir&#xa0;: {run}.</translation>
    </message>
    <message>
        <source>A draw buries {card}, which is free to go.</source>
        <translation>Piocher recouvre {card}, qui peut partir.</translation>
    </message>
    <message>
        <source>It gave up {run}.</source>
        <translation>Cela vous a fait manquer {run}.</translation>
    </message>
</context>
<context>
    <name>ResultPresenter</name>
    <message>
        <source>Replay</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ReviewComments</name>
    <message>
        <source>These moves are only a trial: your game is unchanged.</source>
        <translation>Ces coups ne sont qu’un essai&#xa0;: votre partie reste intacte.</translation>
    </message>
    <message>
        <source>Trying a line</source>
        <translation>Essai d’une variante</translation>
    </message>
    <message>
        <source>Find something better than {move}, and play it on the table.</source>
        <translation>Votre coup&#xa0;: {move}. Trouvez mieux, et jouez-le sur la table.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Trouvez mieux</translation>
    </message>
    <message>
        <source>The game was already lost. This is judged on what you could see.</source>
        <translation>La partie était déjà perdue. Ce coup est jugé sur ce que vous pouviez voir.</translation>
    </message>
    <message>
        <source>{move} is right for most winnable orders of the cards not yet seen.</source>
        <translation>{move} convient à la plupart des ordres gagnables des cartes encore cachées.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>It can still be won.</source>
        <translation>Elle peut encore être gagnée.</translation>
    </message>
    <message>
        <source>Over all orders of the cards not yet drawn, your chance is {chance}.</source>
        <translation>Sur tous les ordres possibles des cartes à piocher, vos chances sont de {chance}.</translation>
    </message>
    <message>
        <source>Where the game stands</source>
        <translation>Où en est la partie</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Déjà perdue</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>Nothing can win: {lock}.</source>
        <translation>Plus moyen de gagner&#xa0;: {lock}.</translation>
    </message>
    <message>
        <source>Nothing can win: the stock’s order is against it.</source>
        <translation>Plus moyen de gagner&#xa0;: l’ordre de la pioche s’y oppose.</translation>
    </message>
    <message>
        <source>From here, the grey curve is only what your chance seemed to be.</source>
        <translation>Ensuite, la courbe grise ne montre que vos chances apparentes.</translation>
    </message>
    <message>
        <source>Play On Anyway</source>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>Play from Move {number}</source>
        <translation>Reprendre au coup {number}</translation>
    </message>
    <message>
        <source>Just before that move, it can still be won.</source>
        <translation>Juste avant ce coup, elle peut encore être gagnée.</translation>
    </message>
    <message>
        <source>Nothing can win from here</source>
        <translation>Plus rien ne gagne d’ici</translation>
    </message>
    <message>
        <source>It loses with this stock. As the cards fell, {move} wins.</source>
        <translation>Ce coup perd avec cette pioche. Vu le tirage, {move} gagne.</translation>
    </message>
    <message>
        <source>Go to Move {number}</source>
        <translation>Voir le coup {number}</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>Nothing can win: some cards block each other.</source>
        <translation>Plus moyen de gagner&#xa0;: des cartes se bloquent entre elles.</translation>
    </message>
    <message>
        <source>{move} was as good as any move.</source>
        <translation>{move} valait tout autre coup.</translation>
    </message>
    <message>
        <source>{move} was the coach’s move.</source>
        <translation>{move} était le coup du coach.</translation>
    </message>
    <message>
        <source>{move} was the only move.</source>
        <translation>{move} était le seul coup possible.</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Bien vu</translation>
    </message>
    <message>
        <source>{move} was a trap.</source>
        <translation>{move} était un piège.</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Mieux&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Trial · {grade}</source>
        <translation>Essai · {grade}</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>Vous avez trouvé</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance fell to {chance}.</source>
        <translation>Puis vous avez tiré {card}, et vos chances sont tombées à {chance}.</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance rose to {chance}.</source>
        <translation>Puis vous avez tiré {card}, et vos chances sont montées à {chance}.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Coup {number}</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Find the Better Move</source>
        <translation>Trouver mieux</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Previous key moment (Page Up)</source>
        <translation>Moment clé précédent (Page préc.)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Next key moment (Page Down)</source>
        <translation>Moment clé suivant (Page suiv.)</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The coach could not work this game out.</source>
        <translation>L’analyse de cette partie n’a pas abouti.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Examen de la partie…</translation>
    </message>
</context>
<context>
    <name>ReviewPresenter</name>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>C’est le coup qui a été joué. Cherchez-en un autre.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Look:</source>
        <translation>Apparence&#xa0;:</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Taille du texte&#xa0;:</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>text</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Table:</source>
        <translation>Tapis&#xa0;:</translation>
    </message>
    <message>
        <source>Card back:</source>
        <translation>Dos des cartes&#xa0;:</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>The coach speaks up:</source>
        <translation>Le coach intervient&#xa0;:</translation>
    </message>
    <message>
        <source>When the game is lost</source>
        <translation>Quand la partie est perdue</translation>
    </message>
    <message>
        <source>At each mistake</source>
        <translation>À chaque erreur</translation>
    </message>
    <message>
        <source>Show the Cards to Come</source>
        <translation>Afficher les Cartes à venir</translation>
    </message>
    <message>
        <source>Show the Cards Seen</source>
        <translation>Afficher les Cartes vues</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Disposition pour gauchers</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Deck:</source>
        <translation>Cartes&#xa0;:</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>Animation&#xa0;:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Afficher le chronomètre</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Activer les sons</translation>
    </message>
    <message>
        <source>Pair in one click when a card has only one partner</source>
        <translation>Associer d’un clic si une seule carte convient</translation>
    </message>
    <message>
        <source>Remove free kings automatically</source>
        <translation>Retirer automatiquement les rois libres</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Afficher le décompte</translation>
    </message>
    <message>
        <source>Allow hints and solutions</source>
        <translation>Autoriser les indices et les solutions</translation>
    </message>
    <message>
        <source>Finish automatically once the win is certain</source>
        <translation>Terminer automatiquement si la victoire est certaine</translation>
    </message>
    <message>
        <source>Offer a review when a game ends</source>
        <translation>Proposer une analyse en fin de partie</translation>
    </message>
</context>
<context>
    <name>ShowMePresenter</name>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The coach found no example of this.</source>
        <translation>Le coach n’a pas trouvé d’exemple.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Show Me · step {number} of {total}</source>
        <translation>Montrez-moi · étape {number} sur {total}</translation>
    </message>
    <message>
        <source>If the stock came like this · step {number} of {total}</source>
        <translation>Si la pioche venait ainsi · étape {number} sur {total}</translation>
    </message>
    <message>
        <source>The count keeps {cards} for the stock and the waste.</source>
        <translation>Le décompte réserve {cards} à la pioche et à la défausse.</translation>
    </message>
    <message>
        <source>Dead end: {lock}.</source>
        <translation>Impasse&#xa0;: {lock}.</translation>
    </message>
    <message>
        <source>Playing on…</source>
        <translation>La partie continue…</translation>
    </message>
    <message>
        <source>Now the better move, against the same cards: {move}.</source>
        <translation>Voici le bon coup, face aux mêmes cartes&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>As the cards fell, the way to win was {move}.</source>
        <translation>Vu le tirage, le coup gagnant était {move}.</translation>
    </message>
    <message>
        <source>Here is the point: {move} can go, and the game can be won.</source>
        <translation>Voilà l’intérêt&#xa0;: {move} peut partir, et la partie peut être gagnée.</translation>
    </message>
    <message>
        <source>Now there is no dead end: this game can be won.</source>
        <translation>Cette fois, pas d’impasse&#xa0;: la partie peut être gagnée.</translation>
    </message>
    <message>
        <source>With the same cards, the game is won.</source>
        <translation>Avec les mêmes cartes, la partie est gagnée.</translation>
    </message>
    <message>
        <source>{move} throws away about {games} games in 100.</source>
        <translation>{move} fait perdre environ {games} parties sur 100.</translation>
    </message>
    <message>
        <source>{move} was sound, but see what this stock does to it.</source>
        <translation>{move} était un bon coup, mais voyez ce qu’en fait cette pioche.</translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <translation>{move} fait perdre la partie.</translation>
    </message>
    <message>
        <source>{move} loses whatever the stock’s order.</source>
        <translation>{move} perd, quel que soit l’ordre de la pioche.</translation>
    </message>
    <message>
        <source>Some moves later…</source>
        <translation>Quelques coups plus tard…</translation>
    </message>
    <message>
        <source>Suppose that {card} comes.</source>
        <translation>Supposons que {card} sorte.</translation>
    </message>
    <message>
        <source>{card} comes.</source>
        <translation>{card} sort.</translation>
    </message>
    <message>
        <source>After {draws} draws, {card} comes.</source>
        <translation>Au bout de {draws} tirages, {card} sort.</translation>
    </message>
    <message>
        <source>Suppose that {card} comes, then {cards}.</source>
        <translation>Supposons que {card} sorte, puis {cards}.</translation>
    </message>
    <message>
        <source>{card} comes, then {cards}.</source>
        <translation>{card} sort, puis {cards}.</translation>
    </message>
    <message>
        <source>{moves}, and so on</source>
        <translation>{moves}, et ainsi de suite</translation>
    </message>
    <message>
        <source>Best play: {moves}.</source>
        <translation>Au mieux&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Nothing wins. Best try: {moves}.</source>
        <translation>Rien ne gagne. Au mieux&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Dead end: no pair is left that leads on.</source>
        <translation>Impasse&#xa0;: plus aucune paire ne fait avancer.</translation>
    </message>
    <message>
        <source>Dead end: {card} still waits for a partner, and no pair is left that leads on.</source>
        <translation>Impasse&#xa0;: {card} attend toujours un partenaire, et plus aucune paire ne fait avancer.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, and must leave first.</source>
        <translation>{over} recouvre {under} et doit partir d’abord.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, so they cannot pair.</source>
        <translation>{over} recouvre {under}&#xa0;: impossible de les associer.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, which {other} needs.</source>
        <translation>{over} recouvre {under}, dont {other} a besoin.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>stock</source>
        <translation>pioche</translation>
    </message>
    <message>
        <source>waste</source>
        <translation>défausse</translation>
    </message>
    <message>
        <source>pile {number}</source>
        <translation>pile {number}</translation>
    </message>
    <message>
        <source>Stock, from the next draw on: {cards}.</source>
        <translation>Pioche, en partant de la prochaine carte&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{card}, {place}, free, selected</source>
        <translation>{card}, {place}, libre, carte sélectionnée</translation>
    </message>
    <message>
        <source>{card}, {place}, free</source>
        <translation>{card}, {place}, libre</translation>
    </message>
    <message>
        <source>{card}, {place}, covered</source>
        <translation>{card}, {place}, carte couverte</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <translation>{place}, vide</translation>
    </message>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <translation>
            <numerusform>{place}, %n carte, face cachée</numerusform>
            <numerusform>{place}, %n cartes, face cachée</numerusform>
        </translation>
    </message>
    <message>
        <source>{place}, from the free card back: {cards}.</source>
        <translation>{place}, en partant de la carte libre&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{place}: {cards}.</source>
        <translation>{place}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>No card is free.</source>
        <translation>Aucune carte n’est libre.</translation>
    </message>
    <message>
        <source>Free cards: {cards}.</source>
        <translation>Cartes libres&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Pairs still to make inside the piles: {pairs}.</source>
        <translation>Paires restant à faire dans les piles&#xa0;: {pairs}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It pairs with: {cards}.</source>
        <translation>Sélection&#xa0;: {card}. S’associe à&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It has no free partner.</source>
        <translation>Sélection&#xa0;: {card}. Aucune carte libre ne convient.</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>Indice&#xa0;: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <translation>
            <numerusform>%n coup joué.</numerusform>
            <numerusform>%n coups joués.</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>La défausse est retournée.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <translation>
            <numerusform>Pioché&#xa0;: {card}. Il en reste %n.</numerusform>
            <numerusform>Pioché&#xa0;: {card}. Il en reste %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: {cards}.</source>
        <translation>Hors jeu&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{card}, {place}, covered, selected</source>
        <translation>{card}, {place}, carte recouverte, sélectionnée</translation>
    </message>
    <message>
        <source>Covered only by a partner: {cards}.</source>
        <translation>Cartes recouvertes par leur seul partenaire&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <translation>Cela libère&#xa0;: {cards}.</translation>
    </message>
</context>
<context>
    <name>StarRow</name>
    <message>
        <source>No help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>Sans annuler</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3: {goals}.</source>
        <translation>
            <numerusform>%n étoile sur 3&#xa0;: {goals}.</numerusform>
            <numerusform>%n étoiles sur 3&#xa0;: {goals}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StockTray</name>
    <message>
        <source>in any order</source>
        <translation>ordre inconnu</translation>
    </message>
</context>
<context>
    <name>StopPresenter</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Back to Move {number}</source>
        <translation>Revenir au coup {number}</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <translation>Perdue au coup {number}</translation>
    </message>
    <message>
        <source>Stop {number} won!</source>
        <translation>Étape {number} gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>Chapter {number}: {stops}</source>
        <translation>Chapitre {number}&#xa0;: {stops}</translation>
    </message>
    <message>
        <source>Chapter {number} complete!</source>
        <translation>Chapitre {number} terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>À suivre&#xa0;: {title}</translation>
    </message>
    <message>
        <source>You had a hint. Try Again starts afresh.</source>
        <translation>Vous avez eu un indice. Réessayer remet tout à zéro.</translation>
    </message>
</context>
<context>
    <name>StreakTile</name>
    <message>
        <source>Finish a daily deal, a new stop or Train to light today’s flame.</source>
        <translation>Terminez une donne du jour, une nouvelle étape ou une séance pour allumer la flamme du jour.</translation>
    </message>
    <message>
        <source>Today is done.</source>
        <translation>C’est fait pour aujourd’hui.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n day(s).</source>
        <translation>
            <numerusform>Votre record&#xa0;: %n jour.</numerusform>
            <numerusform>Votre record&#xa0;: %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your streak</source>
        <translation>Votre série</translation>
    </message>
    <message>
        <source>A fresh start</source>
        <translation>Nouveau départ</translation>
    </message>
    <message>
        <source>One missed day in seven is forgiven.</source>
        <translation>Un jour manqué sur sept est pardonné.</translation>
    </message>
    <message>
        <source>Only one missed day in seven is forgiven, so it counts from {day}.</source>
        <translation>Un seul jour manqué sur sept est pardonné&#xa0;: elle part donc du {day}.</translation>
    </message>
    <message>
        <source>{day} was forgiven. Another can be, from {later}.</source>
        <translation>{day} a été pardonné. Un autre pourra l’être à partir du {later}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won, with no error.</source>
        <translation>Vous avez gagné, sans erreur.</translation>
    </message>
    <message>
        <source>You have made no error so far.</source>
        <translation>Vous n’avez fait aucune erreur jusqu’ici.</translation>
    </message>
    <message>
        <source>Learn from your costliest error: {move}, at move {number}.</source>
        <translation>À retenir, votre erreur la plus coûteuse&#xa0;: {move}, au coup {number}.</translation>
    </message>
    <message>
        <source>You won, though move {number} put that at risk.</source>
        <translation>Vous avez gagné, malgré le risque pris au coup {number}.</translation>
    </message>
    <message>
        <source>Move {number} has cost you most so far: {move}.</source>
        <translation>C’est le coup {number} qui vous a coûté le plus cher jusqu’ici&#xa0;: {move}.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>Thirteens</name>
    <message>
        <source>space {number}</source>
        <translation>case {number}</translation>
    </message>
    <message>
        <source>It always comes out: play for your best time</source>
        <translation>Elle réussit toujours&#xa0;: visez votre meilleur temps</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Your chance through the game</source>
        <translation>Vos chances au fil de la partie</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Les coups</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <translation>Perdue au coup {number}</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Your Game</source>
        <translation>Votre partie</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Revenir à votre partie</translation>
    </message>
    <message>
        <source>Daily deal: today’s can still be won</source>
        <translation>Donne du jour&#xa0;: elle peut encore être gagnée</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Daily deal: won today</source>
        <translation>Donne du jour&#xa0;: gagnée</translation>
    </message>
    <message>
        <source>Daily deal: today’s is waiting</source>
        <translation>Donne du jour&#xa0;: elle vous attend</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>Chapter {number}, {game}: {title}</source>
        <translation>Chapitre {number}, {game}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>A whole deal</source>
        <translation>Une donne entière</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>Une fin de partie</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Leçon&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Vous êtes ici</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Puzzle level</source>
        <translation>Niveau en problèmes</translation>
    </message>
    <message>
        <source>Errors in your games</source>
        <translation>Les erreurs de vos parties</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Les problèmes par thème</translation>
    </message>
    <message>
        <source>It rises as you solve puzzles in Train, and falls as you miss them.</source>
        <translation>Il monte quand vous résolvez un problème à l’entraînement, et baisse quand vous en manquez un.</translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln answer(s).</source>
        <translation>
            <numerusform>De {first} à {last}, en %Ln réponse.</numerusform>
            <numerusform>De {first} à {last}, en %Ln réponses.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach looks through each game that you finish.</source>
        <translation>Le coach examine chaque partie que vous terminez.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s), with a bar for each. The costliest cause is first.</source>
        <translation>
            <numerusform>Sur %n partie. La cause la plus coûteuse vient en tête.</numerusform>
            <numerusform>Vos %n dernières parties, avec une barre pour chacune. La cause la plus coûteuse vient en tête.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None in your last %n game(s).</source>
        <translation>
            <numerusform>Aucune en %n partie.</numerusform>
            <numerusform>Aucune dans vos %n dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other causes</source>
        <translation>Autres causes</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n position</numerusform>
            <numerusform>%n positions</numerusform>
        </translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stable</translation>
    </message>
    <message>
        <source>Fewer lately</source>
        <translation>En baisse</translation>
    </message>
    <message>
        <source>More lately</source>
        <translation>En hausse</translation>
    </message>
    <message>
        <source>{right} of {total}</source>
        <translation>{right} sur {total}</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’entraîner</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>Vous en avez résolu %Ln en tout.</numerusform>
            <numerusform>Vous en avez résolu %Ln en tout.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WayPage</name>
    <message>
        <source>rating in Links</source>
        <translation>cote à Links</translation>
    </message>
    <message numerus="yes">
        <source>rating, after %n more game(s)</source>
        <translation>
            <numerusform>cote, dans %n partie</numerusform>
            <numerusform>cote, dans %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>rating in Links, up {points}</source>
        <translation>cote à Links, en hausse de {points}</translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <translation>
            <numerusform>sur %n étoile</numerusform>
            <numerusform>sur %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <translation>
            <numerusform>sur %n chapitre</numerusform>
            <numerusform>sur %n chapitres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <translation>
            <numerusform>sur %n trophée</numerusform>
            <numerusform>sur %n trophées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <translation>
            <numerusform>jour d’affilée</numerusform>
            <numerusform>jours d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten chapters, and a month of daily deals</source>
        <translation>Dix chapitres, et un mois de donnes du jour</translation>
    </message>
    <message>
        <source>A stop counts for a trophy only where that says so.</source>
        <translation>Une étape ne compte pour un trophée que s’il le précise.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trophées</translation>
    </message>
</context>
<context>
    <name>WeaknessRow</name>
    <message>
        <source>Train This</source>
        <translation>Travailler ce point</translation>
    </message>
    <message>
        <source>To work on: {theme}. Lately, such errors take {cost} off your chance in a game.</source>
        <translation>À travailler&#xa0;: {theme}. Ces derniers temps, ces erreurs vous ôtent {cost} de chances par partie.</translation>
    </message>
    <message>
        <source>To work on: {theme}.</source>
        <translation>À travailler&#xa0;: {theme}.</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message numerus="yes">
        <source>%n of the last seven days counted</source>
        <translation>
            <numerusform>%n des sept derniers jours a compté</numerusform>
            <numerusform>%n des sept derniers jours ont compté</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinText</name>
    <message>
        <source>Your first win</source>
        <translation>Votre première victoire</translation>
    </message>
    <message>
        <source>Your first win at this level</source>
        <translation>Première victoire à ce niveau</translation>
    </message>
    <message>
        <source>Your best time at this level</source>
        <translation>Meilleur temps à ce niveau</translation>
    </message>
    <message>
        <source>A file showed moves of this deal</source>
        <translation>Un fichier a montré des coups de cette donne</translation>
    </message>
    <message>
        <source>You had a hint on an earlier go</source>
        <translation>Vous avez eu un indice à un essai précédent</translation>
    </message>
    <message>
        <source>The coach told you when to go back</source>
        <translation>Le coach vous a dit quand revenir en arrière</translation>
    </message>
    <message>
        <source>The coach helped with this deal</source>
        <translation>Vous avez eu de l’aide sur cette donne</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoire d’affilée</numerusform>
            <numerusform>%n victoires d’affilée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour d’affilée</numerusform>
            <numerusform>%n jours d’affilée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
</TS>
