<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Pair free cards that add up to 13. Free, offline, and with no account.

Released under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL version 3.</source>
        <extracomment>{qt}: a version number.</extracomment>
        <translation>Associez les cartes libres qui font 13. Gratuit, hors ligne et sans compte.

Publié sous licence MIT. Utilise Qt {qt} et PySide6 sous licence LGPL version 3.</translation>
    </message>
    <message>
        <source>The translations are model-translated. No native speaker has reviewed them.</source>
        <translation>Les traductions sont l’œuvre d’un modèle de langage. Aucun locuteur natif ne les a relues.</translation>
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
        <translation>Aucun gestionnaire de fichiers n’a répondu. Vos parties sont dans :</translation>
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
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>The coach cannot tell yet. Try a few moves later.</source>
        <translation>Le coach ne peut pas encore trancher. Réessayez dans quelques coups.</translation>
    </message>
    <message>
        <source>{grade}: {move}</source>
        <extracomment>{grade}: a move's grade, such as Mistake. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{grade} : {move}</translation>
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
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>Revenir avant l’erreur</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A button: stop playing the solution.</extracomment>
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
        <extracomment>{links}: a list of pairs.</extracomment>
        <translation>Vos liens : {links}.</translation>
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
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Sauvegardé dans « {name} ».</translation>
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
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Perdre le contenu de « {name} » ?</translation>
    </message>
    <message>
        <source>To lose nothing, restore it first or choose another name.</source>
        <translation>Pour ne rien perdre, restaurez d’abord cette sauvegarde ou choisissez un autre nom.</translation>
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
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>« {name} » n’a pas pu être restauré, et rien n’a changé.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde ?</translation>
    </message>
    <message>
        <source>Its last game is from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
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
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>La restauration a ajouté {contents}.</translation>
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
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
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
        <extracomment>A button: look at a daily deal that is won.</extracomment>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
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
    <name>Cards</name>
    <message>
        <source>A J Q K</source>
        <extracomment>Only a screen reader says the names. The signs in the corners of the ace, jack, queen and king: one character each, with spaces between. The ace may be 1.</extracomment>
        <translation>1 V D R</translation>
    </message>
    <message>
        <source>ace of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as de trèfle</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as de carreau</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as de cœur</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as de pique</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 de trèfle</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 de carreau</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 de cœur</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 de pique</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 de trèfle</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 de carreau</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 de cœur</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 de pique</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 de trèfle</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 de carreau</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 de cœur</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 de pique</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 de trèfle</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 de carreau</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 de cœur</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 de pique</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 de trèfle</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 de carreau</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 de cœur</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 de pique</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 de trèfle</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 de carreau</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 de cœur</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 de pique</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 de trèfle</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 de carreau</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 de cœur</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 de pique</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 de trèfle</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 de carreau</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 de cœur</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 de pique</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 de trèfle</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 de carreau</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 de cœur</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 de pique</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>valet de trèfle</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>valet de carreau</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>valet de cœur</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>valet de pique</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dame de trèfle</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dame de carreau</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dame de cœur</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dame de pique</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>roi de trèfle</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>roi de carreau</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>roi de cœur</translation>
    </message>
    <message>
        <source>king of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>roi de pique</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>roi</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Only a screen reader says the names. What parts the items of a list that has no “and”.</extracomment>
        <translation>, </translation>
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
        <translation>&amp;Numéro de la donne :</translation>
    </message>
    <message>
        <source>From 1 to 2,147,483,647. A number always gives the same cards.</source>
        <translation>De 1 à 2 147 483 647. Un numéro donne toujours les mêmes cartes.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>&amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Le Vo&amp;yage</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stop</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Étape s&amp;uivante</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;Level and Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Ni&amp;veau et règles</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Donne du &amp;jour</translation>
    </message>
    <message>
        <source>&amp;Back to Your Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Revenir à votre part&amp;ie</translation>
    </message>
    <message>
        <source>&amp;Choose Deal…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Choisir une donne…</translation>
    </message>
    <message>
        <source>&amp;Restart Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Change &amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Chan&amp;ger de jeu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Sauvegarder ma progression…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Res&amp;taurer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Règles maison…</translation>
    </message>
    <message>
        <source>&amp;House Rules: {rules}…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu. {rules}: a list of house rules.</extracomment>
        <translation>&amp;Règles maison : {rules}…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Copier la partie</translation>
    </message>
    <message>
        <source>Copy Deal &amp;Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Copier le &amp;numéro de la donne</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>C&amp;oller une partie ou un numéro</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Préférences</translation>
    </message>
    <message>
        <source>The &amp;Count</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Le &amp;décompte</translation>
    </message>
    <message>
        <source>Cards &amp;to Come</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Cartes à &amp;venir</translation>
    </message>
    <message>
        <source>Cards &amp;Seen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Cartes v&amp;ues</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>S&amp;on</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Plein &amp;écran</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Montrer la &amp;solution</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Analyser cette partie</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>S’&amp;entraîner</translation>
    </message>
    <message>
        <source>One-Minute &amp;Lesson</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Leçon d’une minute</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>Send &amp;Feedback</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Envoyer un commentaire</translation>
    </message>
    <message>
        <source>&amp;About Links Solitaire</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>À &amp;propos de Links Solitaire</translation>
    </message>
    <message>
        <source>Nothing to train today. Your own mistakes come back here on later days.</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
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
        <translation>Cartes à venir : les valeurs qui restent dans la pioche</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>The chips below count the pairs to make between two piles. At ×0, save those cards for the ones that you draw.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>Les pastilles comptent les paires à faire entre deux piles. À ×0, gardez ces cartes pour celles que vous piocherez.</translation>
    </message>
    <message>
        <source>{pair}: all four pairs are made.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair} : les quatre paires sont faites.</translation>
    </message>
    <message>
        <source>{pair}: make none inside the piles. The stock and waste need them all.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair} : aucune paire à faire dans les piles. La pioche et la défausse ont besoin de ces cartes.</translation>
    </message>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>
            <numerusform>{pair} : encore %n paire à faire dans les piles.</numerusform>
            <numerusform>{pair} : encore %n paires à faire dans les piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The piles have no {wanted} left for one {rank} in the stock or the waste.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>Il ne reste dans les piles aucune carte de valeur {wanted} pour une carte de valeur {rank} de la pioche ou de la défausse.</translation>
    </message>
    <message>
        <source>Still in the stock: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>Encore dans la pioche : {ranks}.</translation>
    </message>
    <message>
        <source>Click the stock to draw its top card, the one that shows whole.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>Cliquez sur la pioche pour tirer la carte du dessus, celle qu’on voit en entier.</translation>
    </message>
    <message>
        <source>The stock holds, in some order: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>La pioche contient, dans le désordre : {ranks}.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>La pioche est vide.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Won at the first try</source>
        <translation>Gagnée au premier essai</translation>
    </message>
    <message>
        <source>Won at try {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Gagnée à l’essai nº {number}</translation>
    </message>
    <message>
        <source>First try lost</source>
        <translation>Premier essai perdu</translation>
    </message>
    <message>
        <source>After its day</source>
        <translation>En rattrapage</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <extracomment>{share}: a percentage.</extracomment>
        <translation>Précision {share}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>First try: won before its day</source>
        <translation>Premier essai : gagnée en avance</translation>
    </message>
    <message numerus="yes">
        <source>First try: %n card(s) left</source>
        <translation>
            <numerusform>Premier essai : %n carte restante</numerusform>
            <numerusform>Premier essai : %n cartes restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>First try: solved by the coach</source>
        <translation>Premier essai : résolue par le coach</translation>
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
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>Lattice</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Scarabée</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Koi</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Carpes koï</translation>
    </message>
    <message>
        <source>Crossed keys</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Clés croisées</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Aurore</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Paon</translation>
    </message>
    <message>
        <source>Moons</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Lagon</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Nile</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Nil</translation>
    </message>
    <message>
        <source>Temple</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Temple</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>End your first try at this daily deal?</source>
        <translation>Mettre fin à votre premier essai de cette donne du jour ?</translation>
    </message>
    <message>
        <source>Your first try is the day’s result.</source>
        <translation>Votre premier essai est le résultat du jour.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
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
        <extracomment>{points}: a number.</extracomment>
        <translation>Score : {points}</translation>
    </message>
    <message>
        <source>Best {figure}</source>
        <extracomment>{figure}: a score or a time.</extracomment>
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
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>No more pairs can come</source>
        <translation>Plus aucune paire n’est possible</translation>
    </message>
    <message>
        <source>This game was already won, so it adds nothing to your statistics.</source>
        <translation>Cette partie était déjà gagnée : elle n’ajoute rien à vos statistiques.</translation>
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
        <source>It does not count against you.</source>
        <translation>Elle ne vous pénalise pas.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>Revenir avant l’erreur</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné !</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <extracomment>{level}: a level's name, such as Easy.</extracomment>
        <translation>Niveau {level}</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Revenir à votre partie</translation>
    </message>
    <message>
        <source>That is one way to win it.</source>
        <translation>Voilà une façon de gagner.</translation>
    </message>
    <message>
        <source>Daily deal won!</source>
        <translation>Donne du jour gagnée !</translation>
    </message>
    <message>
        <source>Deal of {date} won!</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Donne du {date} gagnée !</translation>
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
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name. {total}: a number.</extracomment>
        <translation>{first} et {second} font {total}, et non 13.</translation>
    </message>
    <message>
        <source>The stock is empty: there is only one pass.</source>
        <translation>La pioche est vide : on ne la parcourt qu’une fois.</translation>
    </message>
    <message>
        <source>There is no need to draw: spaces fill by themselves.</source>
        <translation>Inutile de piocher : les cases se remplissent toutes seules.</translation>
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
        <translation>La pioche est vide : il faut d’abord retourner la défausse.</translation>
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
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} n’est pas libre.</translation>
    </message>
    <message>
        <source>{card} is still in the stock.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} est encore dans la pioche.</translation>
    </message>
    <message>
        <source>{card} has already left the table.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} a déjà quitté la table.</translation>
    </message>
    <message>
        <source>{card} needs a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} ne part qu’avec une autre carte.</translation>
    </message>
    <message>
        <source>A king needs no partner: just click it.</source>
        <translation>Un roi part seul : cliquez dessus.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>{line}: a line's number. {cause}: a sentence, or a system's own words.</extracomment>
        <translation>Ligne {line} : {cause}</translation>
    </message>
    <message>
        <source>An older Links Solitaire is still open. Please close that window, so that your saved games can be brought up to date.</source>
        <translation>Une version plus ancienne de Links Solitaire est encore ouverte. Fermez sa fenêtre pour que vos parties puissent être mises à jour.</translation>
    </message>
    <message>
        <source>Games cannot be saved for now: {folder} is full, read-only or busy. Play on, and they will be saved as soon as they can be.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Impossible d’enregistrer pour l’instant : {folder} est plein, protégé ou occupé. Continuez à jouer, vos parties seront enregistrées dès que possible.</translation>
    </message>
    <message>
        <source>Your saved games could not be used ({cause}) and are left as they are. You can play, but this game may not be saved.</source>
        <extracomment>{cause}: a sentence, or a system's own words.</extracomment>
        <translation>Vos parties enregistrées sont inaccessibles ({cause}) et restent telles quelles. Vous pouvez jouer, mais cette partie risque de ne pas être enregistrée.</translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were repaired, and none is lost: %n game(s).</source>
        <translation>
            <numerusform>Votre historique a été réparé sans rien perdre : %n partie.</numerusform>
            <numerusform>Votre historique a été réparé sans rien perdre : %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were damaged, and %n game(s) could be rescued.</source>
        <translation>
            <numerusform>Votre historique était endommagé : %n partie a pu être récupérée.</numerusform>
            <numerusform>Votre historique était endommagé : %n parties ont pu être récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved games were damaged, so a new history has begun.</source>
        <translation>Vos parties enregistrées étaient endommagées : un nouvel historique commence.</translation>
    </message>
    <message>
        <source>The old file is kept as {name}, in {folder}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {folder}: a folder's path.</extracomment>
        <translation>L’ancien fichier est conservé sous le nom {name}, dans {folder}.</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Links Solitaire and are left as they are. You can play, but nothing will be saved.</source>
        <translation>Vos parties enregistrées viennent d’une version plus récente de Links Solitaire et restent intactes. Vous pouvez jouer, mais rien ne sera enregistré.</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland).
On a machine with no screen, install xvfb and use xvfb-run, or use links-cli.</source>
        <translation>Links Solitaire ne trouve aucun affichage. Lancez-le depuis une session de bureau (X11 ou Wayland).
Sur une machine sans écran, installez xvfb et utilisez xvfb-run, ou utilisez links-cli.</translation>
    </message>
    <message>
        <source>Links Solitaire needs the system library {library}.</source>
        <extracomment>{library}: a file's name.</extracomment>
        <translation>Links Solitaire a besoin de la bibliothèque système {library}.</translation>
    </message>
    <message>
        <source>Links Solitaire cannot load one of its parts. Please install the game again.</source>
        <translation>Links Solitaire n’arrive pas à charger l’un de ses composants. Veuillez réinstaller le jeu.</translation>
    </message>
    <message>
        <source>Something went wrong, and Links Solitaire has to close.</source>
        <translation>Une erreur s’est produite, et Links Solitaire doit se fermer.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>Les détails sont dans {path}.</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>“{name}” could not be opened.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Impossible d’ouvrir « {name} ».</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Impossible d’enregistrer « {name} ».</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Partie enregistrée sous « {name} ».</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>deal-{number}</source>
        <extracomment>A file's name. {number}: a number.</extracomment>
        <translation>donne-{number}</translation>
    </message>
    <message>
        <source>game</source>
        <extracomment>A file's name.</extracomment>
        <translation>partie</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>Partie copiée.</translation>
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
        <translation>Vous aviez continué depuis : ces coups sont annulés, et « Rétablir » les rejoue.</translation>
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
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Remplacer « {name} » ?</translation>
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
        <translation>Prêt à jouer</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>Donne du jour</translation>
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
        <extracomment>{stars}: a number of stars, or a row of them.</extracomment>
        <translation>Aujourd’hui : {stars}</translation>
    </message>
    <message>
        <source>Today’s deal of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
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
        <extracomment>A move's grade. They go Best, Good, Inaccuracy, Mistake, Blunder, as in chess.</extracomment>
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
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move} fait tomber vos chances de {best} à {chance}.</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}, and loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move} fait tomber vos chances de {best} à {chance}, et perd avec cette pioche.</translation>
    </message>
    <message>
        <source>{move} keeps your chance at {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move} maintient vos chances à {chance}.</translation>
    </message>
    <message>
        <source>{move} gives {chance}, close to the best, {best}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage. {best}: the best figure, such as 62%.</extracomment>
        <translation>{move} vous laisse {chance} de chances, contre {best} pour le meilleur coup.</translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} fait perdre la partie.</translation>
    </message>
    <message>
        <source>{move} keeps the game winnable.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} laisse la partie gagnable.</translation>
    </message>
    <message>
        <source>{move} leaves every card a partner.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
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
        <extracomment>{rate}: a number.</extracomment>
        <translation>Avec cette règle et les précédentes, un joueur simulé gagne {rate} % des donnes prises au hasard.</translation>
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
        <source>Pick a pile’s free card</source>
        <translation>Prendre la carte libre d’une pile</translation>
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
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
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
        <source>Seven piles and one pass. A game of skill, with odds and a coach.</source>
        <translation>Sept piles, un seul tour de pioche. Un jeu de réflexion, qui chiffre et explique vos chances.</translation>
    </message>
    <message>
        <source>Look at what a card covers</source>
        <translation>Regardez ce qu’une carte recouvre</translation>
    </message>
    <message>
        <source>A card can never pair with one under it, so this 4 needs another 9. Before you use a partner up, see whether some card needs it more.</source>
        <translation>Une carte ne s’associe jamais à celle qu’elle recouvre : ce 4 a besoin d’un autre 9. Avant d’utiliser un partenaire, vérifiez qu’aucune carte n’en a davantage besoin.</translation>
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
        <translation>Ici, aucune autre carte ne recouvre le 9 : il peut partir avec le 4.</translation>
    </message>
    <message>
        <source>Pair that card with one that it covers</source>
        <translation>Associer cette carte à celle qu’elle recouvre</translation>
    </message>
    <message>
        <source>The digit again</source>
        <translation>Le même chiffre</translation>
    </message>
    <message>
        <source>The top cards of the stock and the waste are both free, and can pair with each other. Draw moves a card to the waste.</source>
        <translation>Les cartes du dessus de la pioche et de la défausse sont libres, et peuvent s’associer entre elles. « Piocher » passe une carte à la défausse.</translation>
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
        <extracomment>{rate}: a number.</extracomment>
        <translation>Ainsi, un joueur simulé gagne {rate} % des donnes prises au hasard.</translation>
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
        <translation>Le grand classique : démontez la pyramide en trois tours de pioche.</translation>
    </message>
    <message>
        <source>A harder pyramid: three cards at a time, as often as you like.</source>
        <translation>Une pyramide plus ardue : trois cartes à la fois, autant de tours qu’il vous plaît.</translation>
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
        <translation>Retirez les rois libres, et prenez toute paire qui comprend une carte de la pyramide. Sinon, piochez.</translation>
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
        <translation>La pioche regarnit aussitôt chaque case. Vous gagnez quand les 52 cartes sont parties ; la partie est bloquée si aucune des dix n’a de partenaire.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Jouez contre la montre</translation>
    </message>
    <message>
        <source>No choice changes how a deal ends, so you cannot go wrong. Winnable deals always come out: see how fast you can find the pairs.</source>
        <translation>Aucun choix ne change l’issue d’une donne : impossible de se tromper. Une donne gagnable réussit toujours, à vous de trouver les paires au plus vite.</translation>
    </message>
    <message>
        <source>Pick a card of the upper row, of the lower row</source>
        <translation>Prendre une carte de la rangée du haut ou de celle du bas</translation>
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
        <translation>L, ou glisser avec le bouton droit</translation>
    </message>
    <message>
        <source>Pencil a link to a partner. Press again for the next, or for none</source>
        <translation>Tracer un lien vers un partenaire. Appuyer de nouveau pour passer au suivant, ou à aucun</translation>
    </message>
    <message>
        <source>Move the pencil to a covered card</source>
        <translation>Poser le crayon sur une carte couverte</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun: the coach's advice.</extracomment>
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
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Comment jouer : {game}</translation>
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
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>Associez {first} et {second}.</translation>
    </message>
    <message>
        <source>Remove {king}.</source>
        <extracomment>{king}: a king's sign.</extracomment>
        <translation>Retirez {king}.</translation>
    </message>
    <message>
        <source>The odds favour {move}, but this stock punishes it.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} aurait plus de chances, mais perd avec cette pioche.</translation>
    </message>
    <message>
        <source>No move wins: the game was lost at move {number}.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Aucun coup ne gagne : la partie a été perdue au coup {number}.</translation>
    </message>
    <message>
        <source>The choice hardly matters here.</source>
        <translation>Ici, le choix compte peu.</translation>
    </message>
    <message>
        <source>Pair {card} with {partner}, not {other}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}. {other}: a card's sign.</extracomment>
        <translation>Associez {card} avec {partner}, pas avec {other}.</translation>
    </message>
    <message>
        <source>{partner} needs it more.</source>
        <extracomment>{partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{partner} en a davantage besoin.</translation>
    </message>
    <message>
        <source>That wins more often than {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ce coup gagne plus souvent que {move}.</translation>
    </message>
    <message>
        <source>Avoid {move}: its count is 0, so the stock and the waste need them.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Évitez {move} : son décompte est à 0, la pioche et la défausse ont besoin de ces cartes.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} is needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Évitez {move} : il faut garder {card} pour {partner}.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} must go with {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Évitez {move} : il faut associer {card} avec {partner}.</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Le coach n’a pas trouvé de réponse.</translation>
    </message>
    <message>
        <source>As the cards fell, {move} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Avec ce tirage, {move} gagne.</translation>
    </message>
    <message>
        <source>This deal cannot be won, whatever you play.</source>
        <translation>Cette donne est impossible, quoi que vous jouiez.</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, by {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Tout s’est joué au coup {number} : {move} était une erreur.</translation>
    </message>
    <message>
        <source>The game was lost at move {number} by bad luck: {move} was sound.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Tout s’est joué au coup {number}, par malchance : {move} était un bon coup.</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, when you drew.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Tout s’est joué au coup {number}, quand vous avez pioché.</translation>
    </message>
    <message>
        <source>{move} broke the count, and lost the game at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>Tout s’est joué au coup {number} : {move} a enfreint le décompte.</translation>
    </message>
    <message>
        <source>Now {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Désormais, {lock}.</translation>
    </message>
    <message>
        <source>{move} loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} perd avec cette pioche.</translation>
    </message>
    <message>
        <source>{move} broke the count: the stock or the waste needed both cards.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} a enfreint le décompte : la pioche ou la défausse avait besoin de ces deux cartes.</translation>
    </message>
    <message>
        <source>After {move}, {lock}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Après {move}, {lock}.</translation>
    </message>
    <message>
        <source>{move} used up {card}, which was needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{move} a pris {card}, qu’il fallait garder pour {partner}.</translation>
    </message>
    <message>
        <source>{move} changed the cards that later passes turn up.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} a changé les cartes que les tours suivants font sortir.</translation>
    </message>
    <message>
        <source>{move} loses with this stock, and {better} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {better}: a move, as {move}.</extracomment>
        <translation>{move} perd avec cette pioche, alors que {better} gagne.</translation>
    </message>
    <message>
        <source>Avoid {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Évitez {move}.</translation>
    </message>
    <message>
        <source>{move} was sound, but it loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} était un bon coup, mais il perd avec cette pioche.</translation>
    </message>
    <message>
        <source>The draw buried {card}, and gave up {run}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>En piochant, vous avez enfoui {card} et renoncé à {run}.</translation>
    </message>
    <message>
        <source>Draw until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Piochez jusqu’à pouvoir jouer {move}.</translation>
    </message>
    <message>
        <source>Redeal, and go on until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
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
        <extracomment>{number}: a number. {result}: such as Won or Lost.</extracomment>
        <translation>
            <numerusform>Essai {number} : {result}, %n coup</numerusform>
            <numerusform>Essai {number} : {result}, %n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePresenter</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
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
        <extracomment>A button: start today's practice.</extracomment>
        <translation>S’entraîner</translation>
    </message>
    <message numerus="yes">
        <source>{questions}, %n from your own games</source>
        <extracomment>{questions}: a text such as “8 questions”.</extracomment>
        <translation>
            <numerusform>{questions}, dont %n tirée de vos parties</numerusform>
            <numerusform>{questions}, dont %n tirées de vos parties</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {questions} answered</source>
        <extracomment>{done}: a number. {questions}: a text such as “8 questions”.</extracomment>
        <translation>Réponses : {done} sur {questions}</translation>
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
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Séance du jour : {game}</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <extracomment>{won}: a number.</extracomment>
        <translation>
            <numerusform>Trophée : {won} sur %n</numerusform>
            <numerusform>Trophées : {won} sur %n</numerusform>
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
        <translation>Vous pouvez retourner la défausse deux fois : c’est la règle classique.</translation>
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
        <translation>La pioche est étalée face visible, dans l’ordre. Rien n’est caché : la chance ne joue plus.</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House Rules of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Règles maison : {game}</translation>
    </message>
    <message>
        <source>Each set of rules has its own statistics. Daily deals, the Journey and Train keep the standard rules.</source>
        <translation>Chaque variante a ses propres statistiques. Les donnes du jour, le Voyage et l’entraînement gardent les règles classiques.</translation>
    </message>
    <message>
        <source>New Deal picks one of those, unless you choose Any deal.</source>
        <translation>« Nouvelle donne » en choisit une, sauf au niveau « Au hasard ».</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Standard Rules</source>
        <translation>Règles classiques</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffle(s) in 100 can be won.</source>
        <translation>
            <numerusform>%n donne sur 100 peut être gagnée.</numerusform>
            <numerusform>%n donnes sur 100 peuvent être gagnées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>English</source>
        <extracomment>The name that NSIS gives your language, such as German or SimpChinese. If it has none, keep English.</extracomment>
        <translation>French</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>Continue Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Reprendre l’étape {number}</translation>
    </message>
    <message>
        <source>Play Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Jouer l’étape {number}</translation>
    </message>
    <message>
        <source>Play the Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Étape {number}</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Leçon suivante</translation>
    </message>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {stars}: a number of stars, or a row of them.</extracomment>
        <translation>
            <numerusform>{stars} sur %n étoile</numerusform>
            <numerusform>{stars} sur %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {won}: a number.</extracomment>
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
        <extracomment>{number}: a number.</extracomment>
        <translation>Chapitre {number}</translation>
    </message>
    <message>
        <source>You have won every stop</source>
        <translation>Vous avez gagné toutes les étapes</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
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
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Français</translation>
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
        <extracomment>{path}: a file's path.</extracomment>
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
        <extracomment>As soon as you have closed the older window.</extracomment>
        <translation>Le jeu s’ouvrira aussitôt.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The bright card at the end of each pile is free. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La carte claire au bout de chaque pile est libre. Deux cartes libres qui font 13 partent ensemble : cliquez sur le 6, puis sur le 7.</translation>
    </message>
    <message>
        <source>A king is worth 13 alone. One click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Un roi vaut 13 à lui seul. Un clic le retire.</translation>
    </message>
    <message>
        <source>The face-down cards are the stock, and you go through it only once. Click it to turn a card onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Les cartes face cachée forment la pioche, que l’on ne parcourt qu’une fois. Cliquez dessus pour retourner une carte sur la défausse.</translation>
    </message>
    <message>
        <source>The top card of the waste is free too. Drag the 8 onto the 5.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La carte du dessus de la défausse est libre aussi. Faites glisser le 8 sur le 5.</translation>
    </message>
    <message>
        <source>A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Une carte piochée ne s’associe qu’à une carte des piles. Ce 9 a besoin du 4 que vous avez gardé.</translation>
    </message>
    <message>
        <source>And this 4 needs the 9 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Et ce 4 a besoin du 9 que vous avez gardé.</translation>
    </message>
    <message>
        <source>The count shows 1 for A + Q, so this pair is yours to make inside the piles. An ace is 1 and a queen is 12.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le décompte indique 1 pour As + D : cette paire est à faire dans les piles. L’as vaut 1 et la dame 12.</translation>
    </message>
    <message>
        <source>Which partner you take often decides the game. Nothing pairs yet, so draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le choix du partenaire décide souvent de la partie. Aucune paire pour l’instant : piochez.</translation>
    </message>
    <message>
        <source>This 8 can take either 5. One covers nothing, and the other covers two cards. Take the 5 from the taller pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ce 8 a le choix entre deux 5. L’un ne recouvre rien, l’autre recouvre deux cartes. Prenez celui de la pile la plus haute.</translation>
    </message>
    <message>
        <source>The lone 5 is in nobody’s way, so it can wait. Draw again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 5 isolé ne gêne personne : il peut attendre. Piochez encore.</translation>
    </message>
    <message>
        <source>Your turn. Two queens are free for this ace. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Deux dames sont libres pour cet as. Laquelle doit partir ?</translation>
    </message>
    <message>
        <source>Yes: that freed the 4, just what the 9 was waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : vous avez libéré le 4 qu’attendait le 9.</translation>
    </message>
    <message>
        <source>A card can never pair with one in its own pile. That can matter more than height. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Une carte ne s’associe jamais dans sa propre pile, et cela compte parfois plus que la hauteur. Piochez.</translation>
    </message>
    <message>
        <source>The stock’s 9 would then have to wait for the 4♦, which is under two cards.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 9 de la pioche devrait alors attendre le 4♦, qui est sous deux cartes.</translation>
    </message>
    <message>
        <source>Look at the waste first</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Regarder d’abord la défausse</translation>
    </message>
    <message>
        <source>Pair two pile cards only when their count is above 0. Look at the waste first: its card needs no count.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>N’associez deux cartes des piles que si leur décompte dépasse 0. Regardez d’abord la défausse : sa carte échappe au décompte.</translation>
    </message>
    <message>
        <source>With nothing else to go by, take the pair with the most cards under it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Faute d’autre indice, prenez la paire qui dégage le plus de cartes.</translation>
    </message>
    <message>
        <source>They do add up to 13. But this deal’s stock has a 4 and a 9, which need these two as partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Elles font bien 13. Mais la pioche de cette donne contient un 4 et un 9, qui ont besoin de ces deux cartes.</translation>
    </message>
    <message>
        <source>Then {cards} would each lie on what the other needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Alors les cartes {cards} recouvriraient chacune ce qu’il faut à l’autre.</translation>
    </message>
    <message>
        <source>The 5♣ covers nothing. The 5♥ would stay, and shut two cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 5♣ ne recouvre rien. Le 5♥ resterait, et bloquerait deux cartes.</translation>
    </message>
    <message>
        <source>The Q♥ covers nothing. The Q♦ would stay on the 4, which the 9 needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La D♥ ne recouvre rien. La D♦ resterait sur le 4, dont le 9 a besoin.</translation>
    </message>
    <message>
        <source>The J♣ would stay on the 4, and the next draw could bury the 9 for good.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le V♣ resterait sur le 4, et la prochaine carte piochée pourrait enterrer le 9 pour de bon.</translation>
    </message>
    <message>
        <source>One jack would have to wait for the 2♣, lying on what must free it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Un valet devrait attendre le 2♣, tout en recouvrant ce qui doit le libérer.</translation>
    </message>
    <message>
        <source>The 8♦ covers nothing, and the 8♠ shuts three cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 8♦ ne recouvre rien, alors que le 8♠ enferme trois cartes.</translation>
    </message>
    <message>
        <source>The 9♥ would stay on the 5, with no 4 that it could reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 9♥ resterait sur le 5, sans aucun 4 à sa portée.</translation>
    </message>
    <message>
        <source>The 3♠ lies on the only other 10, so the 10 in the waste is its last chance. Pair them, though its pile is shorter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 3♠ recouvre le seul autre 10 : celui de la défausse est sa dernière chance. Associez-les, même si sa pile est plus basse.</translation>
    </message>
    <message>
        <source>Your turn. This 7 can take either 6. Find the other 7 before you choose.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Ce 7 a le choix entre deux 6. Repérez l’autre 7 avant de choisir.</translation>
    </message>
    <message>
        <source>Yes: that 6 lay on the only other 7. Now this 7 takes the other 6.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : ce 6 recouvrait le seul autre 7, qui peut maintenant prendre l’autre 6.</translation>
    </message>
    <message>
        <source>Every card in the waste must leave too, and each draw buries it deeper. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Les cartes de la défausse doivent partir elles aussi, et chaque carte piochée les enterre un peu plus. Piochez.</translation>
    </message>
    <message>
        <source>This 9 needs the 4, which lies under a jack. Nothing can move that jack yet, so remember the 9 and draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ce 9 a besoin du 4, qui est sous un valet. Rien ne peut encore retirer ce valet : retenez le 9, et piochez.</translation>
    </message>
    <message>
        <source>Your turn. This 2 can take either jack. Think of the card that waits under the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Ce 2 a le choix entre deux valets. Pensez à la carte qui attend sous le 2.</translation>
    </message>
    <message>
        <source>Yes: you dug out the 4 just as the 9 came back. Pair them.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : vous avez dégagé le 4 au moment où le 9 revenait. Associez-les.</translation>
    </message>
    <message>
        <source>The waste is empty again, so a draw buries nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La défausse est de nouveau vide : piocher n’enterre rien.</translation>
    </message>
    <message>
        <source>The 5 finds its 8 free, thanks to your digging.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 5 trouve son 8 libre, puisque vous avez creusé.</translation>
    </message>
    <message>
        <source>The count allows this 4 and 9, but a 9 in the stock may need that 4. A draw never covers a pile card, so the pair can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le décompte permet ce 4 et ce 9, mais un 9 de la pioche peut avoir besoin du 4. Piocher ne recouvre jamais les piles : cette paire peut attendre. Piochez.</translation>
    </message>
    <message>
        <source>Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you kept free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : cette paire ne vous rapprochait pas du 8. Et voici le 9 de la pioche, pour le 4 que vous avez gardé.</translation>
    </message>
    <message>
        <source>That frees the 8 for the 5 in the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Voilà le 8 libre pour le 5 de la défausse.</translation>
    </message>
    <message>
        <source>The 9 that waited takes the other 4. Waiting cost you nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 9 qui attendait prend l’autre 4. Patienter ne vous a rien coûté.</translation>
    </message>
    <message>
        <source>The 7♦ lies on the 5♦, and the 8♣ lies on the last 6. Give the 5♣ the 8♣ now, or each will wait for the other for ever.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 7♦ recouvre le 5♦, et le 8♣ le dernier 6. Donnez le 8♣ au 5♣ maintenant, ou chacun attendra l’autre sans fin.</translation>
    </message>
    <message>
        <source>Your turn. This queen can take either ace. The other ace must wait for the Q♥, under the 6♦. Which ace cannot wait?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Cette dame a le choix entre deux as. L’autre as devra attendre la dame sous le 6♦. Lequel ne peut pas attendre ?</translation>
    </message>
    <message>
        <source>Your turn. Three pairs are free. Play the one that leaves no cards blocking each other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Trois paires sont libres. Jouez celle qui ne laisse pas de cartes se bloquer entre elles.</translation>
    </message>
    <message>
        <source>Yes: that 4 lay on the 2 that the jack needs. Now pair the 2 and the jack.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : ce 4 recouvrait le 2 qu’il faut au valet. Associez maintenant le 2 et le valet.</translation>
    </message>
    <message>
        <source>Before each pair, look at the cards that will stay.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Avant chaque paire, regardez les cartes qui vont rester.</translation>
    </message>
    <message>
        <source>A real game never says which rule it needs. Your turn: this 5 can take either 8.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Une vraie partie ne dit pas quelle règle appliquer. À vous : ce 5 peut prendre l’un ou l’autre 8.</translation>
    </message>
    <message>
        <source>Yes: the taller pile. Now the 4 and the 9, which nothing else needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : la pile la plus haute. Maintenant le 4 et le 9, dont aucune autre carte n’a besoin.</translation>
    </message>
    <message>
        <source>The stock holds an ace, so this ace and queen can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La pioche contient un as : cet as et cette dame peuvent attendre. Piochez.</translation>
    </message>
    <message>
        <source>Your turn. The queen can take either ace. Find the other queen first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. La dame peut prendre l’un ou l’autre as. Cherchez d’abord l’autre dame.</translation>
    </message>
    <message>
        <source>Yes: that ace lay on its last partner. Your turn again: pair, or draw?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : cet as couvrait son dernier partenaire. Encore à vous : paire ou pioche ?</translation>
    </message>
    <message>
        <source>Yes: the count was 0, as the stock needs them both. Here is its 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : le décompte était à 0, la pioche a besoin des deux. Voici son 7.</translation>
    </message>
    <message>
        <source>That was four rules in one small game.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Voilà quatre règles en une seule petite partie.</translation>
    </message>
    <message>
        <source>Now the idea that wins games. The count, below, is how many pairs the piles can spare. For 4 + 9 it is 0: the stock needs both. So draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Voici la clé du jeu. Le décompte, en bas, indique les paires permises dans les piles. Pour 4 + 9, c’est 0 : la pioche a besoin des deux cartes. Piochez.</translation>
    </message>
    <message>
        <source>Tall piles first, lone cards last.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Les piles hautes d’abord, les cartes isolées en dernier.</translation>
    </message>
    <message>
        <source>Always ask what the waste will need next.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Demandez-vous toujours ce qu’il faudra ensuite à la défausse.</translation>
    </message>
    <message>
        <source>Your turn. This 5 needs the buried 8. A pair that digs toward it is worth making now, and any other can wait.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Ce 5 a besoin du 8 enfoui. Une paire qui vous en rapproche se joue tout de suite ; les autres peuvent attendre.</translation>
    </message>
    <message>
        <source>The commonest dead end is two cards that each lie on what the other needs. First, pair the 6 and the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>L’impasse la plus courante : deux cartes qui recouvrent chacune ce qu’il faut à l’autre. Associez d’abord le 6 et le 7.</translation>
    </message>
    <message>
        <source>Yes. The 7 and the 6 are free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui. Le 7 et le 6 sont libres.</translation>
    </message>
    <message>
        <source>Yes. That freed the queen for the last ace.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui. La dame est libre pour le dernier as.</translation>
    </message>
    <message>
        <source>Your turn. The free 9 can take either 4. Which must go first?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Le 9 libre a le choix entre deux 4. Lequel doit partir en premier ?</translation>
    </message>
    <message>
        <source>Keep the count</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Suivre le décompte</translation>
    </message>
    <message>
        <source>Choose the partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Choisir le partenaire</translation>
    </message>
    <message>
        <source>Save the last partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ménager le dernier partenaire</translation>
    </message>
    <message>
        <source>Dig for the waste</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Creuser pour la défausse</translation>
    </message>
    <message>
        <source>Keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Garder des cartes libres</translation>
    </message>
    <message>
        <source>See the lock coming</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Voir venir le blocage</translation>
    </message>
    <message>
        <source>Never leave a card with no partner outside its own pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ne laissez jamais une carte sans partenaire hors de sa propre pile.</translation>
    </message>
    <message>
        <source>Never leave two cards that each cover every partner of the other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ne laissez jamais deux cartes recouvrir chacune tous les partenaires de l’autre.</translation>
    </message>
    <message>
        <source>Pair the waste’s card while you can: it may soon be buried.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prenez la carte de la défausse tant que c’est possible : elle risque d’être enterrée.</translation>
    </message>
    <message>
        <source>Free the card that another is waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Libérez la carte qu’une autre attend.</translation>
    </message>
    <message>
        <source>Keep a card that the stock needs, if no other of its rank is in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Gardez une carte dont la pioche a besoin, si aucune autre de même valeur n’est à portée.</translation>
    </message>
    <message>
        <source>Give a card to the partner that has no other in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Donnez la carte au partenaire qui n’en a pas d’autre à portée.</translation>
    </message>
    <message>
        <source>All together</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>Look under the cards</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Regarder sous les cartes</translation>
    </message>
    <message>
        <source>Save it for the stock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Garder pour la pioche</translation>
    </message>
    <message>
        <source>See who needs it most</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Voir qui en a le plus besoin</translation>
    </message>
    <message>
        <source>Dig, and keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Creuser, et garder des cartes libres</translation>
    </message>
    <message>
        <source>Dig toward a partner for the next card in the waste. Between piles of the same height, take from the one that holds it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dégagez un partenaire pour la prochaine carte de la défausse. À hauteur égale, prenez dans la pile qui le contient.</translation>
    </message>
    <message>
        <source>Leave two pile cards free while the stock holds a partner for either, unless pairing them digs for the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Laissez libres deux cartes des piles tant que la pioche contient un partenaire pour l’une d’elles, sauf si les associer sert la défausse.</translation>
    </message>
    <message>
        <source>Check the count, then the partners that stay behind, and only then take the tallest pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Vérifiez le décompte, puis les partenaires qui restent, et seulement ensuite prenez la paire qui dégage le plus de cartes.</translation>
    </message>
    <message>
        <source>Their count is 0: the stock needs them both.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Leur décompte est à 0 : la pioche a besoin des deux.</translation>
    </message>
    <message>
        <source>That would leave {card} on its last partner, and neither could ever go.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Cela laisserait {card} sur son dernier partenaire : aucune des deux cartes ne partirait.</translation>
    </message>
    <message>
        <source>A draw could bury the 2 and the 9 for good, and both can leave now.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Piocher pourrait enterrer le 2 et le 9 pour de bon, alors que tous deux peuvent partir.</translation>
    </message>
    <message>
        <source>Clear the pyramid</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Démonter la pyramide</translation>
    </message>
    <message>
        <source>Take the best pair</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prendre la meilleure paire</translation>
    </message>
    <message>
        <source>Count the partners</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Compter les partenaires</translation>
    </message>
    <message>
        <source>Go round again</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Refaire un tour</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. Each card that you take from the waste changes what the next pass turns up.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Seule la pyramide doit partir. Chaque carte prise à la défausse change ce que le tour suivant fera sortir.</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. You may go through the stock three times.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Seule la pyramide doit partir. Vous avez trois tours de pioche.</translation>
    </message>
    <message>
        <source>Never take a card that a pyramid card needs as its last partner. Cards that cover each other cannot pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ne prenez jamais le dernier partenaire d’une carte de la pyramide. Deux cartes dont l’une couvre l’autre ne peuvent pas s’associer.</translation>
    </message>
    <message>
        <source>A pair of two pyramid cards is best, then the card that covers the most others. If nothing else pairs, pair the stock with the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le mieux est une paire de deux cartes de la pyramide, puis la carte qui en dégage le plus. À défaut, associez la carte de la pioche à celle de la défausse.</translation>
    </message>
    <message>
        <source>Two cards of one rank need two partners that neither lies on. Count those before you take one.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Deux cartes de même valeur ont besoin de deux partenaires qu’elles ne recouvrent pas. Comptez-les avant d’en prendre un.</translation>
    </message>
    <message>
        <source>Take a safe pair when it comes: it may not come again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prenez une paire sûre quand elle se présente : elle peut ne pas revenir.</translation>
    </message>
    <message>
        <source>Another pair takes two cards from the pyramid at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Une autre paire ôte d’un coup deux cartes à la pyramide.</translation>
    </message>
    <message>
        <source>Another pair does more to open up the pyramid.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Une autre paire ouvre davantage la pyramide.</translation>
    </message>
    <message>
        <source>A card is free when nothing lies on it. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Une carte est libre quand rien ne la couvre. Deux cartes libres qui font 13 partent ensemble : cliquez sur le 6, puis sur le 7.</translation>
    </message>
    <message>
        <source>The top card of the stock is free too. A jack is 11: pair it with the stock’s 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La carte du dessus de la pioche est libre aussi. Un valet vaut 11 : associez-le au 2 de la pioche.</translation>
    </message>
    <message>
        <source>This 8 needs the 5, which is still covered. Press Draw to move the 8 to the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ce 8 a besoin du 5, encore couvert. Appuyez sur « Piocher » pour passer le 8 à la défausse.</translation>
    </message>
    <message>
        <source>Your turn. The stock’s 6 could take the 7♥. Look at the other 7 first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Le 6 de la pioche pourrait prendre le 7♥. Regardez d’abord l’autre 7.</translation>
    </message>
    <message>
        <source>With no other pair, take the stock’s card with the waste’s.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Faute d’autre paire, associez la carte de la pioche à celle de la défausse.</translation>
    </message>
    <message>
        <source>The 10♣ lies on five cards, and the 10♦ on only two. Take the 10♣.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 10♣ couvre cinq cartes, le 10♦ deux seulement. Prenez le 10♣.</translation>
    </message>
    <message>
        <source>The cards left in the stock do not matter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Les cartes restées dans la pioche ne comptent pas.</translation>
    </message>
    <message>
        <source>The top of the waste is free too, and can even pair with the stock. Take the 10 and the 3.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le dessus de la défausse est libre aussi, et peut même s’associer à la pioche. Prenez le 10 et le 3.</translation>
    </message>
    <message>
        <source>Nothing else pairs, so press Draw. It turns three cards onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Rien d’autre ne s’associe : appuyez sur « Piocher ». Trois cartes passent à la défausse.</translation>
    </message>
    <message>
        <source>Only the top one of the three is free. A jack is 11: pair it with this 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Seule celle du dessus est libre. Un valet vaut 11 : associez-le à ce 2.</translation>
    </message>
    <message>
        <source>The 9 needs a 4. Draw the next three.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 9 a besoin d’un 4. Piochez les trois suivantes.</translation>
    </message>
    <message>
        <source>There is the 4, but under two cards. Press Redeal to turn the waste over. You may do that as often as you like.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Voilà le 4, mais sous deux cartes. Appuyez sur « Retourner » pour reformer la pioche. Vous pouvez le faire à volonté.</translation>
    </message>
    <message>
        <source>The cards come in the same order, but with the 2 gone they fall into new threes. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Les cartes reviennent dans le même ordre, mais sans le 2, les groupes de trois changent. Piochez.</translation>
    </message>
    <message>
        <source>This time the 4 is on top. Pair it with the 9.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Cette fois, le 4 est dessus. Associez-le au 9.</translation>
    </message>
    <message>
        <source>The 9♣ can take either 4. But the 4♠ lies on the only other 9, and can never pair with it. The 9♣ is its last chance.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 9♣ peut prendre l’un ou l’autre 4. Mais le 4♠ couvre le seul autre 9, et ne pourra jamais s’y associer. Le 9♣ est sa dernière chance.</translation>
    </message>
    <message>
        <source>Yes: the 7♣ lies on the only other 6, so the 6♠ must wait for it. Now take the queen off it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : le 7♣ couvre le seul autre 6, le 6♠ doit donc l’attendre. Ôtez maintenant la dame qui le couvre.</translation>
    </message>
    <message>
        <source>Before each pair, check that the cards left behind still have partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Avant chaque paire, vérifiez que les cartes qui restent ont encore des partenaires.</translation>
    </message>
    <message>
        <source>The 5 can take either 8. Choose the one in the pyramid: then two of its cards leave at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le 5 peut prendre l’un ou l’autre 8. Choisissez celui de la pyramide : elle perd ainsi deux cartes d’un coup.</translation>
    </message>
    <message>
        <source>Your turn. Two aces are free for the queen. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Deux as sont libres pour la dame. Lequel doit partir ?</translation>
    </message>
    <message>
        <source>Yes: two pyramid cards in one move. Now draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui : deux cartes de la pyramide en un coup. Piochez maintenant.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Jouez contre la montre</translation>
    </message>
    <message>
        <source>No move is wrong here. Find the pairs, and race the clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ici, aucun coup n’est mauvais. Trouvez les paires le plus vite possible.</translation>
    </message>
    <message>
        <source>All ten cards are free. Two that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Les dix cartes sont libres. Deux cartes qui font 13 partent ensemble : cliquez sur le 6, puis sur le 7.</translation>
    </message>
    <message>
        <source>The stock has filled the spaces by itself. A king is worth 13 alone: one click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La pioche a regarni les cases toute seule. Un roi vaut 13 à lui seul : un clic le retire.</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and an ace 1. Drag the jack onto the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Un valet vaut 11, une dame 12 et un as 1. Faites glisser le valet sur le 2.</translation>
    </message>
    <message>
        <source>Your turn. Take any pair or king: the order never matters.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>À vous. Prenez une paire ou un roi : l’ordre ne compte jamais.</translation>
    </message>
    <message>
        <source>Yes. A real game has all 52 cards, and a clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oui. Une vraie partie a les 52 cartes, et un chronomètre.</translation>
    </message>
    <message>
        <source>To be quick, look first for the partner of each new card.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Pour aller vite, cherchez d’abord le partenaire de chaque nouvelle carte.</translation>
    </message>
    <message>
        <source>You win when every card is gone.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Vous gagnez quand il ne reste plus aucune carte.</translation>
    </message>
    <message>
        <source>That is legal too, but the lesson goes another way.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ce coup est permis aussi, mais suivons la leçon.</translation>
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
        <source>Play a Deal</source>
        <translation>Jouer une donne</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas ce coup-là</translation>
    </message>
    <message>
        <source>{theme} · step {number} of {total}</source>
        <extracomment>{theme}: a lesson's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{theme} · {number} sur {total}</translation>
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
        <translation>Les erreurs pardonnent souvent</translation>
    </message>
    <message>
        <source>Following the count usually wins</source>
        <translation>Suivre le décompte suffit le plus souvent</translation>
    </message>
    <message>
        <source>The count is not enough: look ahead</source>
        <translation>Le décompte ne suffit pas : il faut prévoir</translation>
    </message>
    <message>
        <source>The count almost never wins it, but good play does</source>
        <translation>Le décompte seul ne suffit presque jamais : il faut très bien jouer</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>Joueur occasionnel</translation>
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
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {partners}: one or more cards' signs. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>il ne reste dans les piles que {partners} pour {cards}</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards} in the stock</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>il ne reste dans les piles aucun partenaire pour {cards} de la pioche</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>il ne reste dans les piles aucun partenaire pour {cards}</translation>
    </message>
    <message>
        <source>{cards} is in the same pile as its last partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} est dans la même pile que ses derniers partenaires, {partners}</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lies on its last partner(s), {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>
            <numerusform>{cards} recouvre son dernier partenaire, {partners}</numerusform>
            <numerusform>{cards} recouvre ses derniers partenaires, {partners}</numerusform>
        </translation>
    </message>
    <message>
        <source>every {wanted} that is left lies under some {rank}: {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending. {partners}: one or more cards' signs.</extracomment>
        <translation>chaque carte restante de valeur {wanted} est sous une carte de valeur {rank} : {partners}</translation>
    </message>
    <message>
        <source>{cards} lie on {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards} recouvrent {partners}, et n’ont plus que {others} à se partager</translation>
    </message>
    <message>
        <source>{cards} each lie on what the other needs</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>les cartes {cards} recouvrent chacune ce dont l’autre a besoin</translation>
    </message>
    <message>
        <source>{first} must wait for {rest} to leave, yet lies on {theirs}, which they need</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {first}: the first of two: a card's sign, a move, a number or a rule's name. {rest}: one or more cards' signs. {theirs}: one or more cards' signs.</extracomment>
        <translation>{first} doit attendre que {rest} partent, mais recouvre {theirs}, dont ces cartes ont besoin</translation>
    </message>
    <message>
        <source>{cards} lie on every partner that any of them could have</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards} recouvrent tous leurs partenaires possibles</translation>
    </message>
    <message>
        <source>{lock} (an overlap reaches only one row)</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>{lock} (un chevauchement ne porte que sur une rangée)</translation>
    </message>
    <message>
        <source>{cards} lie on or under {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards} sont sur ou sous {partners}, et n’ont que {others} à se partager</translation>
    </message>
    <message>
        <source>{cards} lies under its last partner, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} est sous son dernier partenaire, {partners}</translation>
    </message>
    <message>
        <source>{cards} lies on or under all its partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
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
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>{prize} : c’est en place.</translation>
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
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game} : bienvenue</translation>
    </message>
    <message>
        <source>Welcome to Links Solitaire</source>
        <translation>Bienvenue dans Links Solitaire</translation>
    </message>
    <message>
        <source>Your note on {card} is erased.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Votre note sur {card} est effacée.</translation>
    </message>
    <message>
        <source>Your note: {card} goes with {partner}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Votre note : {card} va avec {partner}.</translation>
    </message>
    <message>
        <source>The pencil is on {card}. L links it.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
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
        <extracomment>A move that was sound, yet lost.</extracomment>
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
        <source>turning the waste over</source>
        <extracomment>As “drawing”, for the redeal.</extracomment>
        <translation>retourner la défausse</translation>
    </message>
    <message>
        <source>drawing</source>
        <extracomment>The move of drawing a card, where a sentence has {move}. Choose a form that needs no ending, in quotes if need be.</extracomment>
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
        <extracomment>A level: a plain shuffle, which may be impossible.</extracomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The calendar's title. {month}: the month's name as it stands alone. {year}: a number.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Donne du jour, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>Custom deal</source>
        <translation>Donne sans numéro</translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>{value}: a number.</extracomment>
        <translation>{value} %</translation>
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
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>Retourner</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>after the king</source>
        <translation>après le roi</translation>
    </message>
    <message>
        <source>played</source>
        <translation>joué</translation>
    </message>
    <message>
        <source>{move}: {chance}</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move} : {chance}</translation>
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
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Gagnée au premier essai</translation>
    </message>
    <message>
        <source>A first try is lost if you get stuck, give up a lost game or ask for the solution.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Le premier essai est perdu si la partie se bloque, si vous abandonnez une partie perdue ou si vous demandez la solution.</translation>
    </message>
    <message>
        <source>best time</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>meilleur temps</translation>
    </message>
    <message>
        <source>in a row with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>d’affilée sans aide</translation>
    </message>
    <message>
        <source>Working out your rating…</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Calcul de votre cote…</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>d’affilée</translation>
    </message>
    <message>
        <source>{streak}, best {best}</source>
        <extracomment>A text in lower case is the caption under a figure. {streak}: a text such as “in a row”. {best}: the best figure, such as 62%.</extracomment>
        <translation>{streak}, record {best}</translation>
    </message>
    <message>
        <source>best score with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>meilleur score sans aide</translation>
    </message>
    <message>
        <source>best score</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>meilleur score</translation>
    </message>
    <message numerus="yes">
        <source>played</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>jouée</numerusform>
            <numerusform>jouées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>gagnée</numerusform>
            <numerusform>gagnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>Encore %n partie pour obtenir votre cote.</numerusform>
            <numerusform>Encore %n parties pour obtenir votre cote.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <extracomment>A text in lower case is the caption under a figure. {date}: a whole date in the locale's long form.</extracomment>
        <translation>
            <numerusform>Sur %n donne, jouée le {date}.</numerusform>
            <numerusform>Sur vos %n dernières donnes ; la courbe part du {date}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln gagnée sans aide</numerusform>
            <numerusform>%Ln gagnées sans aide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln gagnée avec aide</numerusform>
            <numerusform>%Ln gagnées avec aide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln perdue</numerusform>
            <numerusform>%Ln perdues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln bloquée</numerusform>
            <numerusform>%Ln bloquées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln inachevée</numerusform>
            <numerusform>%Ln inachevées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln impossible</numerusform>
            <numerusform>%Ln impossibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Each deal counts once, as won if you ever won it.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Chaque donne compte une fois, comme gagnée si vous avez fini par la gagner.</translation>
    </message>
    <message>
        <source>Your progress starts with one deal</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Tout commence par une donne</translation>
    </message>
    <message>
        <source>Wins and best times gather here. The Journey and Train do not count.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Vos victoires et vos records s’afficheront ici. Le Voyage et l’entraînement n’y comptent pas.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A text in lower case is the caption under a figure. A button: go and play.</extracomment>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>Card Game</source>
        <translation>Jeu de cartes</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>Associez les cartes libres qui font 13</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;thirteen;pyramid;</source>
        <extracomment>Words to find the game by, each ended by a semicolon.</extracomment>
        <translation>solitaire;patience;réussite;cartes;treize;pyramide;</translation>
    </message>
    <message>
        <source>Daily Deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>A pairing solitaire that deals games you can win. Follow the Journey or play the daily deal, and let the coach show you where a game turned.</source>
        <translation>Une réussite où l’on associe les cartes par paires, et dont les donnes peuvent être gagnées. Suivez le Voyage ou jouez la donne du jour, et laissez le coach vous montrer où la partie a basculé.</translation>
    </message>
    <message>
        <source>Links Solitaire game</source>
        <translation>Partie de Links Solitaire</translation>
    </message>
    <message>
        <source>Add a shortcut to the desktop</source>
        <translation>Ajouter un raccourci sur le bureau</translation>
    </message>
    <message>
        <source>Links Solitaire needs 64-bit Windows 10, version 1809 or later.</source>
        <translation>Links Solitaire demande Windows 10 en 64 bits, version 1809 ou ultérieure.</translation>
    </message>
    <message>
        <source>Nothing can be written in {folder}. Please start again with another folder.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Impossible d’écrire dans {folder}. Veuillez recommencer avec un autre dossier.</translation>
    </message>
    <message>
        <source>Links Solitaire is open, and will be closed. Your game is kept.</source>
        <translation>Links Solitaire est ouvert, et va être fermé. Votre partie est conservée.</translation>
    </message>
    <message>
        <source>Links Solitaire is still running. Please close it, then try again.</source>
        <translation>Links Solitaire est encore ouvert. Veuillez le fermer, puis réessayer.</translation>
    </message>
    <message>
        <source>Links Solitaire will be removed from this folder. Your games and settings are kept.</source>
        <translation>Links Solitaire va être retiré de ce dossier. Vos parties et vos préférences sont conservées.</translation>
    </message>
</context>
<context>
    <name>PlayPresenter</name>
    <message>
        <source>Shall the coach speak up at each mistake?</source>
        <translation>Voulez-vous que le coach signale chaque erreur ?</translation>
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
        <translation>Un regret ? « Annuler » ramène votre dernière partie.</translation>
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
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Nouveau trophée : {prize}</translation>
    </message>
    <message>
        <source>New! {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Nouveau ! {prize}</translation>
    </message>
    <message>
        <source>Your feat: {feat}</source>
        <extracomment>{feat}: what earns a prize, with no full stop.</extracomment>
        <translation>Votre exploit : {feat}</translation>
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
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Tapis : {name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Dos de cartes : {name}</translation>
    </message>
    <message>
        <source>Win the daily deals of 30 days</source>
        <translation>Gagner les donnes du jour de 30 dates différentes</translation>
    </message>
    <message>
        <source>Win every stop of chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Gagner toutes les étapes du chapitre {number}</translation>
    </message>
    <message>
        <source>{prize}. To earn: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}. Pour l’obtenir : {feat}.</translation>
    </message>
    <message>
        <source>{prize}. Earned: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}. Obtenu : {feat}.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Carton plein</translation>
    </message>
    <message>
        <source>Win a whole deal, not an ending, with three stars</source>
        <translation>Gagner une donne entière avec trois étoiles</translation>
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
        <translation>Gagner à Links au niveau « Difficile », du premier coup et sans aide</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>Win Links at Expert, first try and no help</source>
        <translation>Gagner à Links au niveau « Expert », du premier coup et sans aide</translation>
    </message>
    <message>
        <source>No safety net</source>
        <translation>Sans filet</translation>
    </message>
    <message>
        <source>Win Links at Any deal, first try and no help</source>
        <translation>Gagner à Links au niveau « Au hasard », du premier coup et sans aide</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Contre toute attente</translation>
    </message>
    <message>
        <source>Win Links after a chance under one in four</source>
        <translation>Gagner à Links après avoir eu moins d’une chance sur quatre</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Sans faute</translation>
    </message>
    <message>
        <source>Win Links at Expert with no error</source>
        <translation>Gagner à Links au niveau « Expert » sans erreur</translation>
    </message>
    <message>
        <source>Once through</source>
        <translation>D’une traite</translation>
    </message>
    <message>
        <source>Clear Pyramid with no redeal</source>
        <translation>Gagner à Pyramide sans retourner la défausse</translation>
    </message>
    <message>
        <source>Perfect pyramid</source>
        <translation>Pyramide parfaite</translation>
    </message>
    <message>
        <source>Score 1,290 points</source>
        <translation>Marquer 1 290 points</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Pharaon</translation>
    </message>
    <message>
        <source>Win King Tut at Expert, first try and no help</source>
        <translation>Gagner à King Tut au niveau « Expert », du premier coup et sans aide</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>Doigts agiles</translation>
    </message>
    <message>
        <source>Win Thirteens in under a minute</source>
        <translation>Gagner à Treize en moins d’une minute</translation>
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
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>You do not have permission to use this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Vous n’avez pas le droit d’utiliser ce fichier.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The system reported an error: {text}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Le système a signalé une erreur : {text}.</translation>
    </message>
    <message>
        <source>This is over 64 KB, too large to be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Cela dépasse 64 Ko : c’est trop pour une partie.</translation>
    </message>
    <message>
        <source>This is not text, so it cannot be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ce n’est pas du texte, donc pas une partie.</translation>
    </message>
    <message>
        <source>There is neither a deal number nor a layout.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Il n’y a ni numéro de donne ni disposition des cartes.</translation>
    </message>
    <message>
        <source>Format {text} needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Le format {text} demande une version plus récente de Links Solitaire.</translation>
    </message>
    <message>
        <source>“{text}” is not a format number.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>« {text} » n’est pas un numéro de format.</translation>
    </message>
    <message>
        <source>“{text}” is not a game. The games are {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>« {text} » n’est pas un jeu. Les jeux sont {known}.</translation>
    </message>
    <message>
        <source>This is a game of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>C’est une partie de {found}, et non de {expected}.</translation>
    </message>
    <message>
        <source>Pile {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>La pile {row} doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>Row {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>La rangée {row} doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>Row 1 must have 1 card, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>La rangée 1 doit avoir une carte, et non {found}.</translation>
    </message>
    <message>
        <source>The table must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Le tableau doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>The stock must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>La pioche doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>A deal must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Une donne doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>There is a fifth “{card}”, and a deck has four.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Il y a un cinquième « {card} », et un jeu en a quatre.</translation>
    </message>
    <message>
        <source>These lines have {sizes} cards, which is the layout of no game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {sizes}: a list of numbers.</extracomment>
        <translation>Ces lignes ont {sizes} cartes, ce qui n’est la disposition d’aucun jeu.</translation>
    </message>
    <message>
        <source>Any game can deal these 52 cards. Name one, with “game: pyramid” or --game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Tous les jeux peuvent distribuer ces 52 cartes. Nommez-en un, avec « game: pyramid » ou --game.</translation>
    </message>
    <message>
        <source>Missing: {lacking}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {lacking}: a list of cards.</extracomment>
        <translation>Il manque {lacking}.</translation>
    </message>
    <message>
        <source>This is not a backup of Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ce n’est pas une sauvegarde de Links Solitaire.</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Cette sauvegarde est endommagée.</translation>
    </message>
    <message>
        <source>This backup needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Cette sauvegarde demande une version plus récente de Links Solitaire.</translation>
    </message>
    <message>
        <source>A backup can hold at most {size} MB.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number.</extracomment>
        <translation>Une sauvegarde ne peut pas dépasser {size} Mo.</translation>
    </message>
    <message>
        <source>This backup holds games or training that this computer lacks.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Cette sauvegarde contient des parties ou des problèmes absents de cet ordinateur.</translation>
    </message>
    <message>
        <source>This file is not a backup that this release can read.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ce fichier n’est pas une sauvegarde que cette version sait lire.</translation>
    </message>
    <message>
        <source>The temporary folder, {folder}, is full or read-only.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {folder}: a folder's path.</extracomment>
        <translation>Le dossier temporaire, {folder}, est plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>The game keeps its own data in this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Le jeu garde ses propres données dans ce fichier.</translation>
    </message>
    <message>
        <source>Your saved games cannot be used now: they are busy, read-only or damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Vos parties sont inutilisables pour l’instant : elles sont occupées, en lecture seule ou endommagées.</translation>
    </message>
    <message>
        <source>There is already a “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Il y a déjà une ligne « {text} ».</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule. This game has: {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>« {text} » n’est pas une règle maison. Celles de ce jeu sont : {known}.</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule, and {expected} has none.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>« {text} » n’est pas une règle maison, et {expected} n’en a aucune.</translation>
    </message>
    <message>
        <source>“{text}” is a house rule of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>« {text} » est une règle maison de {found}, et non de {expected}.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot both apply.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>« {first} » et « {second} » ne peuvent pas s’appliquer ensemble.</translation>
    </message>
    <message>
        <source>“{text}” is not understood. House rules go on one line: “rules: one-pass overlap”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>« {text} » n’est pas compris. Les règles maison s’écrivent sur une seule ligne : « rules: one-pass overlap ».</translation>
    </message>
    <message>
        <source>This game has the rules “{found}”, not “{expected}”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>Cette partie suit les règles « {found} », et non « {expected} ».</translation>
    </message>
    <message>
        <source>“{text}” is none of format:, game:, rules:, deal:, {rows}, stock: and moves:.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {rows}: labels of lines in a file.</extracomment>
        <translation>« {text} » ne commence ni par « format », « game », « rules », « deal », « stock » ou « moves », ni par une ligne du tableau ({rows}), suivi de deux-points.</translation>
    </message>
    <message>
        <source>The layout has no “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Il manque la ligne « {text} » dans la disposition.</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number. Deals go from 1 to 2,147,483,647.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>« {text} » n’est pas un numéro de donne. Les donnes vont de 1 à 2 147 483 647.</translation>
    </message>
    <message>
        <source>“{text}” is not a card, such as AS or TH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>« {text} » n’est pas une carte. Écrivez par exemple 7♠, R♥, 7S ou le rang seul.</translation>
    </message>
    <message>
        <source>“{text}” is not a move, such as draw, KH or AS+QH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>« {text} » n’est pas un coup, comme draw, KH ou AS+QH.</translation>
    </message>
    <message>
        <source>{card} appears twice.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} figure deux fois.</translation>
    </message>
    <message>
        <source>{card} appears twice, and {missing} is missing.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {missing}: a card's sign.</extracomment>
        <translation>{card} figure deux fois, et il manque {missing}.</translation>
    </message>
    <message>
        <source>The layout is not deal {deal}, which has {expected} in place of {card}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {deal}: a deal's number. {expected}: what was wanted: a card, or the name in files of a game or of rules. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>La disposition n’est pas celle de la donne {deal}, qui a {expected} à la place de {card}.</translation>
    </message>
    <message>
        <source>Move {index}, {move}, is not legal. {reason}</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {index}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {reason}: a whole sentence.</extracomment>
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
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>historique-{game}</translation>
    </message>
    <message>
        <source>The history could not be saved.</source>
        <translation>Impossible d’enregistrer l’historique.</translation>
    </message>
    <message>
        <source>Delete all your games of {game}, at every level?</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Supprimer toutes vos parties de {game}, à tous les niveaux ?</translation>
    </message>
    <message>
        <source>With them go their statistics, stars and bests, the daily results, any rating, the mistakes to train, and any game set aside. You keep the deal on the table, the Journey, your prizes, your streak and your puzzles.

A backup is first put in {folder}.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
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
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>Problèmes résolus : {right} sur {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>Vous en avez résolu %Ln en tout.</numerusform>
            <numerusform>Vous en avez résolu %Ln en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>Continuer l’entraînement</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Training done</source>
        <translation>Entraînement terminé</translation>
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
        <extracomment>The coach plays out an example.</extracomment>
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
        <extracomment>{kind}: Puzzle, From your own game, or a theme's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{kind} · {number} sur {total}</translation>
    </message>
    <message>
        <source>One move is clearly best: find it.</source>
        <translation>Un coup s’impose : trouvez-le.</translation>
    </message>
    <message>
        <source>Pair, or draw? Find the best move.</source>
        <translation>Associer ou piocher ? Trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>{move} is right.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} est le bon coup.</translation>
    </message>
    <message>
        <source>Good. Go on.</source>
        <translation>Bien. Continuez.</translation>
    </message>
    <message>
        <source>The trap was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Le piège était {move}.</translation>
    </message>
    <message>
        <source>You tried {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Votre essai : {move}.</translation>
    </message>
    <message>
        <source>Not that one: try again</source>
        <translation>Pas ce coup-là : réessayez</translation>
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
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Votre coup dans la partie : {move}.</translation>
    </message>
    <message>
        <source>From your own games: {right} of {total} right.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>Dans vos propres parties : {right} sur {total}.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Le meilleur coup : {move}.</translation>
    </message>
    <message>
        <source>Make a safe pair. If every pair loses the game, draw.</source>
        <translation>Faites une paire sans danger. Si toutes perdent la partie, piochez.</translation>
    </message>
    <message>
        <source>Clear the waste, with no draw and no error.</source>
        <translation>Videz la défausse, sans piocher et sans erreur.</translation>
    </message>
    <message>
        <source>Play to a sure win, whatever the stock’s order.</source>
        <translation>Gagnez à coup sûr, quel que soit l’ordre de la pioche.</translation>
    </message>
    <message>
        <source>One of the pairs is safe.</source>
        <translation>L’une des paires est sûre.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu !</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>C’est le bon coup</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <extracomment>{verdict}: a heading such as Solved! {theme}: a lesson's name.</extracomment>
        <translation>{verdict} · Thème : {theme}</translation>
    </message>
    <message>
        <source>You found this in your game, too.</source>
        <translation>Vous l’aviez aussi trouvé en jouant.</translation>
    </message>
    <message>
        <source>Right three times: this position will not come back.</source>
        <translation>Trois bonnes réponses : cette position ne reviendra plus.</translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <extracomment>{number}: a number. {passes}: a number.</extracomment>
        <translation>Tour {number} sur {passes}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>{row}: the number of a row or a pile. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>rangée {row}, place {place}</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <extracomment>{row}: the number of a row or a pile. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Rangée {row} : {cards}.</translation>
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
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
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
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Cette carte recouvre {cards}.</translation>
    </message>
    <message>
        <source>Forgiving: taking pairs as they come usually wins</source>
        <translation>Les erreurs pardonnent souvent</translation>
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
        <translation>Victoire garantie en jouant bien, avec vos règles</translation>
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
        <translation>Défausse, depuis le haut</translation>
    </message>
    <message>
        <source>{rank} on top</source>
        <extracomment>{rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>{rank} dessus</translation>
    </message>
    <message>
        <source>{group}: {ranks}.</source>
        <extracomment>{group}: a caption, such as This pass. {ranks}: a list of ranks.</extracomment>
        <translation>{group} : {ranks}.</translation>
    </message>
    <message>
        <source>A draw brings the underlined cards to the top, unless you take a card before them.</source>
        <translation>Les cartes soulignées arriveront sur le dessus, sauf si vous prenez une carte qui les précède.</translation>
    </message>
</context>
<context>
    <name>PyramidWidgets</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>{action} (D or Space)</source>
        <extracomment>{action}: the button's name.</extracomment>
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
        <translation>&amp;Dossier :</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichiers :</translation>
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
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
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
        <extracomment>{low}: a number. {high}: a number.</extracomment>
        <translation>Sur 100. Sans doute de {low} à {high}.</translation>
    </message>
    <message numerus="yes">
        <source>It settles after %n more game(s).</source>
        <translation>
            <numerusform>Elle se stabilisera dans %n partie.</numerusform>
            <numerusform>Elle se stabilisera dans %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as the best simulated player.</source>
        <translation>Au niveau du meilleur joueur simulé.</translation>
    </message>
    <message>
        <source>Next to catch: {name}, at {rating}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {rating}: a number.</extracomment>
        <translation>À rattraper : {name}, à {rating}.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>After it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the move. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Ensuite, {lock}.</translation>
    </message>
    <message>
        <source>{card} was needed for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Il fallait garder {card} pour {partner}.</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Mieux : {move}.</translation>
    </message>
    <message>
        <source>That pair, and then {cards}, frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Cette paire, puis {cards}, libère {card} pour {partner}.</translation>
    </message>
    <message>
        <source>{card} had to go with {partner} instead.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Il fallait plutôt associer {card} avec {partner}.</translation>
    </message>
    <message>
        <source>Without it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the card that the sentence before says was needed. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Sans cette carte, {lock}.</translation>
    </message>
    <message>
        <source>After it, some cards block each other for good.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Ensuite, des cartes se bloquent entre elles pour de bon.</translation>
    </message>
    <message>
        <source>{partner} lies on {cards}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {partner}: the card that another must pair with, as {card}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{partner} recouvre {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) on {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>
            <numerusform>{cards} recouvre {partner}.</numerusform>
            <numerusform>{cards} recouvrent {partner}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) at the bottom of a pile.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} est au fond d’une pile.</numerusform>
            <numerusform>{cards} sont au fond de leurs piles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} est sous d’autres cartes.</numerusform>
            <numerusform>{cards} sont sous d’autres cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried in the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} est sous d’autres cartes dans la défausse.</numerusform>
            <numerusform>{cards} sont sous d’autres cartes dans la défausse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The count keeps {cards} for the stock or the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Le décompte réserve {cards} à la pioche ou à la défausse.</translation>
    </message>
    <message>
        <source>{card} in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Stands for {card} or {partner} in another sentence, and so may have a rank's sign. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} de la pioche</translation>
    </message>
    <message>
        <source>{card} in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} de la défausse</translation>
    </message>
    <message>
        <source>{card}, which is next in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}, prochaine carte de la défausse</translation>
    </message>
    <message>
        <source>That pair digs toward {card}, for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Cette paire aide à dégager {card}, pour {partner}.</translation>
    </message>
    <message>
        <source>That pair frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Cette paire libère {card} pour {partner}.</translation>
    </message>
    <message>
        <source>This pair breaks the count, which was 0 for {pair}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>Cette paire enfreint le décompte, qui était à 0 pour {pair}.</translation>
    </message>
    <message>
        <source>It must wait: it changes what later passes turn up.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Ce coup doit attendre : il change les cartes des tours suivants.</translation>
    </message>
    <message>
        <source>It is too soon to choose partners for these cards.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Il est trop tôt pour choisir les partenaires de ces cartes.</translation>
    </message>
    <message>
        <source>{card} deeper in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}, plus loin dans la pioche</translation>
    </message>
    <message>
        <source>{card} has no other partner.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} n’a pas d’autre partenaire.</translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Joins moves that are made one after another. {first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>{first}, puis {last}</translation>
    </message>
    <message>
        <source>A free card had to leave first.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Une carte libre devait partir d’abord.</translation>
    </message>
    <message>
        <source>A draw buries {card}, which can go: {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Piocher recouvre {card}, qui peut partir : {run}.</translation>
    </message>
    <message>
        <source>A draw buries {card}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Piocher recouvre {card}.</translation>
    </message>
    <message>
        <source>That gave up {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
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
        <translation>Ces coups ne sont qu’un essai : votre partie reste intacte.</translation>
    </message>
    <message>
        <source>Trying a line</source>
        <translation>Essai d’une variante</translation>
    </message>
    <message>
        <source>Find something better than {move}, and play it on the table.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Votre coup : {move}. Trouvez mieux, et jouez-le sur la table.</translation>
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
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>It can still be won.</source>
        <translation>Elle peut encore être gagnée.</translation>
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
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Plus moyen de gagner : {lock}.</translation>
    </message>
    <message>
        <source>Nothing can win: the stock’s order is against it.</source>
        <translation>Plus moyen de gagner : l’ordre de la pioche s’y oppose.</translation>
    </message>
    <message>
        <source>Play On Anyway</source>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>Play from Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Reprendre au coup {number}</translation>
    </message>
    <message>
        <source>Just before that move, it can still be won.</source>
        <translation>Juste avant ce coup, elle peut encore être gagnée.</translation>
    </message>
    <message>
        <source>Nothing can win from here</source>
        <translation>Plus moyen de gagner à partir d’ici</translation>
    </message>
    <message>
        <source>Go to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Voir le coup {number}</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <extracomment>{chance}: a percentage.</extracomment>
        <translation>Vos chances sont de {chance}.</translation>
    </message>
    <message>
        <source>Nothing can win: some cards block each other.</source>
        <translation>Plus moyen de gagner : des cartes se bloquent entre elles.</translation>
    </message>
    <message>
        <source>{move} was as good as any move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} valait n’importe quel autre coup.</translation>
    </message>
    <message>
        <source>{move} was the coach’s move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} était le coup du coach.</translation>
    </message>
    <message>
        <source>{move} was the only move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} était le seul coup possible.</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Bien vu</translation>
    </message>
    <message>
        <source>{move} was a trap.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} était un piège.</translation>
    </message>
    <message>
        <source>Trial · {grade}</source>
        <extracomment>{grade}: a move's grade, such as Mistake.</extracomment>
        <translation>Essai · {grade}</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>Vous avez trouvé</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance fell to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>Puis vous avez tiré {card}, et vos chances sont tombées à {chance}.</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance rose to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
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
        <extracomment>{number}: a number.</extracomment>
        <translation>Coup {number}</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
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
        <extracomment>The screen with the four games.</extracomment>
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
        <extracomment>The card table, or its cloth.</extracomment>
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
        <translation>Apparence :</translation>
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
        <translation>Taille du texte :</translation>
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
        <translation>Tapis :</translation>
    </message>
    <message>
        <source>Card back:</source>
        <translation>Dos des cartes :</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>The coach speaks up:</source>
        <translation>Le coach intervient :</translation>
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
        <translation>Afficher les cartes à venir</translation>
    </message>
    <message>
        <source>Show the Cards Seen</source>
        <translation>Afficher les cartes vues</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Disposition pour gauchers</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Langue :</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Deck:</source>
        <translation>Cartes :</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>Animation :</translation>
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
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: the step before.</extracomment>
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
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Show Me · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>Montrez-moi · {number} sur {total}</translation>
    </message>
    <message>
        <source>If the stock came like this · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>Exemple de tirage · {number} sur {total}</translation>
    </message>
    <message numerus="yes">
        <source>{move} throws away about %n game(s) in 100.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>
            <numerusform>{move} fait perdre environ %n partie sur 100.</numerusform>
            <numerusform>{move} fait perdre environ %n parties sur 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s) are played.</source>
        <translation>
            <numerusform>On joue encore %n coup.</numerusform>
            <numerusform>On joue encore %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play goes on with {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>La partie continue avec {moves}.</translation>
    </message>
    <message>
        <source>{move} would lose too.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} perdrait aussi.</translation>
    </message>
    <message>
        <source>You draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Vous piochez {cards}.</translation>
    </message>
    <message>
        <source>Suppose that you draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Supposons que vous piochiez {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>After %n draw(s), {card} comes.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>Après %n carte piochée arrive {card}.</numerusform>
            <numerusform>Après %n cartes piochées arrive {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead end: {card} waits in vain for a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Impasse : {card} attend en vain un partenaire.</translation>
    </message>
    <message>
        <source>Dead end: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Impasse : {lock}.</translation>
    </message>
    <message>
        <source>Playing on…</source>
        <translation>La partie continue…</translation>
    </message>
    <message>
        <source>Now the better move, against the same cards: {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Voici le bon coup, face aux mêmes cartes : {move}.</translation>
    </message>
    <message>
        <source>Here is the point: {move} can go, and the game can be won.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Voilà l’intérêt : {move} devient possible, et la partie peut être gagnée.</translation>
    </message>
    <message>
        <source>Now there is no dead end: this game can be won.</source>
        <translation>Cette fois, pas d’impasse : la partie peut être gagnée.</translation>
    </message>
    <message>
        <source>{move} loses whatever the stock’s order.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} perd, quel que soit l’ordre de la pioche.</translation>
    </message>
    <message>
        <source>{moves}, and so on</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>{moves}, et ainsi de suite</translation>
    </message>
    <message>
        <source>Best play: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Au mieux : {moves}.</translation>
    </message>
    <message>
        <source>Nothing wins. Best try: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Aucun coup ne gagne. Au mieux : {moves}.</translation>
    </message>
    <message>
        <source>Dead end: no pair is left that leads on.</source>
        <translation>Impasse : plus aucune paire ne fait avancer.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, and must leave first.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over} recouvre {under} et doit partir d’abord.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, so they cannot pair.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over} recouvre {under} : impossible de les associer.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, which {other} needs.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below. {other}: a card's sign.</extracomment>
        <translation>{over} recouvre {under}, dont {other} a besoin.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>stock</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>pioche</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>défausse</translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>Only a screen reader says this. {number}: a number.</extracomment>
        <translation>pile {number}</translation>
    </message>
    <message>
        <source>Stock, from the next draw on: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Pioche, en partant de la prochaine carte : {cards}.</translation>
    </message>
    <message>
        <source>{card}, {place}, free, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, libre, carte sélectionnée</translation>
    </message>
    <message>
        <source>{card}, {place}, free</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, libre</translation>
    </message>
    <message>
        <source>{card}, {place}, covered</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, carte couverte</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{place}, vide</translation>
    </message>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>
            <numerusform>{place}, %n carte, face cachée</numerusform>
            <numerusform>{place}, %n cartes, face cachée</numerusform>
        </translation>
    </message>
    <message>
        <source>{place}, from the free card back: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}, en partant de la carte libre : {cards}.</translation>
    </message>
    <message>
        <source>{place}: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place} : {cards}.</translation>
    </message>
    <message>
        <source>No card is free.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>Aucune carte n’est libre.</translation>
    </message>
    <message>
        <source>Free cards: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Cartes libres : {cards}.</translation>
    </message>
    <message>
        <source>Pairs still to make inside the piles: {pairs}.</source>
        <extracomment>Only a screen reader says this. {pairs}: a list of pairs of ranks, each with its count.</extracomment>
        <translation>Paires restant à faire dans les piles : {pairs}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It pairs with: {cards}.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Sélection : {card}. S’associe à : {cards}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It has no free partner.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Sélection : {card}. Aucune carte libre ne convient.</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <extracomment>Only a screen reader says this. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Indice : {move}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>
            <numerusform>%n coup joué.</numerusform>
            <numerusform>%n coups joués.</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>La défausse est retournée.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>Pioché : {card}. Il en reste %n.</numerusform>
            <numerusform>Pioché : {card}. Il en reste %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Hors jeu : {cards}.</translation>
    </message>
    <message>
        <source>{card}, {place}, covered, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, carte recouverte, sélectionnée</translation>
    </message>
    <message>
        <source>Covered only by a partner: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Cartes recouvertes seulement par un partenaire : {cards}.</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Cela libère : {cards}.</translation>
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
        <extracomment>{goals}: a list of the stars earned.</extracomment>
        <translation>
            <numerusform>%n étoile sur 3 : {goals}.</numerusform>
            <numerusform>%n étoiles sur 3 : {goals}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StockTray</name>
    <message>
        <source>to come, in any order</source>
        <translation>à venir, dans le désordre</translation>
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
        <extracomment>The Journey's map.</extracomment>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Back to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Revenir au coup {number}</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Perdue au coup {number}</translation>
    </message>
    <message>
        <source>Stop {number} won!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Étape {number} gagnée !</translation>
    </message>
    <message>
        <source>Chapter {number}: {stops}</source>
        <extracomment>{number}: a number. {stops}: a text such as “3 of 10 stops won”.</extracomment>
        <translation>Chapitre {number} : {stops}</translation>
    </message>
    <message>
        <source>Chapter {number} complete!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Chapitre {number} terminé !</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>À suivre : {title}</translation>
    </message>
    <message>
        <source>You had a hint. Try Again starts afresh.</source>
        <translation>Vous avez eu un indice. « Réessayer » remet tout à zéro.</translation>
    </message>
</context>
<context>
    <name>StreakTile</name>
    <message>
        <source>Finish a daily deal, a new stop or Train to light today’s flame.</source>
        <translation>Terminez une donne du jour, une nouvelle étape ou une séance pour allumer la flamme du jour.</translation>
    </message>
    <message>
        <source>Today counts for your streak.</source>
        <translation>Cette journée compte pour votre série.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n day(s).</source>
        <translation>
            <numerusform>Votre record : %n jour.</numerusform>
            <numerusform>Votre record : %n jours.</numerusform>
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
        <source>Two days were missed in one week, so it counts from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Deux jours ont été manqués dans la même semaine : la série part du {date}.</translation>
    </message>
    <message numerus="yes">
        <source>A missed day was forgiven. Another can be in %n day(s).</source>
        <translation>
            <numerusform>Un jour manqué a été pardonné. Un autre pourra l’être dans %n jour.</numerusform>
            <numerusform>Un jour manqué a été pardonné. Un autre pourra l’être dans %n jours.</numerusform>
        </translation>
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
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>À retenir, votre erreur la plus coûteuse : {move}, au coup {number}.</translation>
    </message>
    <message>
        <source>You won, though move {number} put that at risk.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Vous avez gagné, malgré le risque pris au coup {number}.</translation>
    </message>
    <message>
        <source>Move {number} has cost you most so far: {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>C’est le coup {number} qui vous a coûté le plus cher jusqu’ici : {move}.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>Thirteens</name>
    <message>
        <source>space {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>case {number}</translation>
    </message>
    <message>
        <source>It always comes out: play for your best time</source>
        <translation>Victoire garantie : visez votre meilleur temps</translation>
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
        <extracomment>{number}: a number.</extracomment>
        <translation>Perdue au coup {number}</translation>
    </message>
    <message>
        <source>After the loss, the grey curve is only what your chance seemed to be.</source>
        <translation>Après le coup perdant, la courbe grise ne montre que vos chances apparentes.</translation>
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
        <extracomment>Short for the daily deal.</extracomment>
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
        <translation>Donne du jour : elle peut encore être gagnée</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Daily deal: won today</source>
        <translation>Donne du jour : gagnée</translation>
    </message>
    <message>
        <source>Daily deal: today’s is waiting</source>
        <translation>Donne du jour : elle vous attend</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>Chapter {number}, {game}: {title}</source>
        <extracomment>{number}: a number. {game}: a game's name, which takes no ending. {title}: the name of a chapter or a lesson.</extracomment>
        <translation>Chapitre {number}, {game} : {title}</translation>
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
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>Leçon : {title}</translation>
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
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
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
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>{right} sur {total}</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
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
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>cote à Links</translation>
    </message>
    <message numerus="yes">
        <source>rating, after %n more game(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>cote, dans %n partie</numerusform>
            <numerusform>cote, dans %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>rating in Links, up {points}</source>
        <extracomment>A text in lower case is the caption under a figure. {points}: a number.</extracomment>
        <translation>cote à Links, en hausse de {points}</translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>sur %n étoile</numerusform>
            <numerusform>sur %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>sur %n chapitre</numerusform>
            <numerusform>sur %n chapitres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>sur %n trophée</numerusform>
            <numerusform>sur %n trophées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>jour de série</numerusform>
            <numerusform>jours de série</numerusform>
        </translation>
    </message>
    <message>
        <source>Card backs and tables to earn</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Dos de cartes et tapis à gagner</translation>
    </message>
    <message>
        <source>Trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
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
        <extracomment>{theme}: a lesson's name. {cost}: a percentage.</extracomment>
        <translation>À travailler : {theme}. Dernièrement, ces erreurs vous coûtent {cost} de chances par partie.</translation>
    </message>
    <message>
        <source>To work on: {theme}.</source>
        <extracomment>{theme}: a lesson's name.</extracomment>
        <translation>À travailler : {theme}.</translation>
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
            <numerusform>Série : %n jour</numerusform>
            <numerusform>Série : %n jours</numerusform>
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
