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
    <name>Banners</name>
    <message>
        <source>Take waste pairs when you can, and pair two pile cards only when the count allows it. If in doubt, press H for a hint.</source>
        <translation>Associez la carte de la défausse dès que possible, et deux cartes des piles seulement si le compte le permet. Dans le doute, la touche H donne un indice.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>You know how to win</source>
        <translation>Vous savez gagner</translation>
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
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Donne résolue</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>Il reste %n carte sur la table.</numerusform>
            <numerusform>Il reste %n cartes sur la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal could not be won, so it does not count against you.</source>
        <translation>Cette donne était impossible&#xa0;: elle ne compte pas contre vous.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>This game was already won, so it adds nothing to your statistics.</source>
        <translation>Cette partie était déjà gagnée&#xa0;: elle n’ajoute rien à vos statistiques.</translation>
    </message>
    <message>
        <source>That is one way to win it. Restart the deal to try it yourself.</source>
        <translation>Voilà une façon de gagner. Recommencez la donne pour essayer à votre tour.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <translation>
            <numerusform>%n coup.</numerusform>
            <numerusform>%n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <translation>
            <numerusform>%n coup en {time}.</numerusform>
            <numerusform>%n coups en {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Begun from a file’s moves: it counts as a win, but sets no record.</source>
        <translation>Commencée avec les coups d’un fichier&#xa0;: la victoire compte, mais sans record.</translation>
    </message>
    <message>
        <source>The coach told you when to go back: it counts as a win, but sets no record.</source>
        <translation>Le jeu vous a dit quand revenir en arrière&#xa0;: la victoire compte, mais sans record.</translation>
    </message>
    <message>
        <source>With the coach’s help on this deal: it counts as a win, but sets no record.</source>
        <translation>Avec un coup de pouce sur cette donne&#xa0;: la victoire compte, mais sans record.</translation>
    </message>
</context>
<context>
    <name>CalendarPage</name>
    <message>
        <source>Daily Deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>&amp;Play This Day</source>
        <translation>&amp;Jouer ce jour</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non jouée</translation>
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
    <name>Coaching</name>
    <message>
        <source>Every card in the stock or waste needs a partner from the piles. The count is how many of each pair must still be made inside the piles: no more and no fewer.</source>
        <translation>Chaque carte de la pioche ou de la défausse doit s’associer à une carte des piles. Le compte dit combien de fois chaque paire reste à faire dans les piles&#xa0;: ni plus, ni moins.</translation>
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
        <source>Use the waste card.</source>
        <translation>Prenez la carte de la défausse.</translation>
    </message>
    <message>
        <source>Draw.</source>
        <translation>Piochez.</translation>
    </message>
    <message numerus="yes">
        <source>The count allows it: {pair} must still be made %n time(s) inside the piles.</source>
        <translation>
            <numerusform>Le compte le permet&#xa0;: il reste %n paire {pair} à faire dans les piles.</numerusform>
            <numerusform>Le compte le permet&#xa0;: il reste %n paires {pair} à faire dans les piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking the waste card costs the count nothing, and frees {card}.</source>
        <translation>Prendre la carte de la défausse ne coûte rien au compte, et libère {card}.</translation>
    </message>
    <message>
        <source>Taking the waste card costs the count nothing.</source>
        <translation>Prendre la carte de la défausse ne coûte rien au compte.</translation>
    </message>
    <message>
        <source>A king needs no partner, and removing it never hurts.</source>
        <translation>Un roi part seul, et le retirer ne nuit jamais.</translation>
    </message>
    <message>
        <source>Draw: no two free cards add up to 13.</source>
        <translation>Piochez&#xa0;: aucune paire de cartes libres ne fait 13.</translation>
    </message>
    <message>
        <source>This pair is the only move.</source>
        <translation>Cette paire est le seul coup possible.</translation>
    </message>
    <message>
        <source>These two are the last of their ranks, so they need each other.</source>
        <translation>Ces deux cartes sont les dernières de leur valeur&#xa0;: elles ne peuvent partir qu’ensemble.</translation>
    </message>
    <message>
        <source>{rival} would lead to a dead end, whatever the stock holds next.</source>
        <translation>{rival} mènerait à une impasse, quel que soit l’ordre de la pioche.</translation>
    </message>
    <message>
        <source>You could not see this: with the stock in its order, {rival} would lose.</source>
        <translation>Vous ne pouviez pas le voir&#xa0;: vu l’ordre de la pioche, {rival} ferait perdre.</translation>
    </message>
    <message>
        <source>In the piles, {the_rank} is needed for {the_other} in the waste.</source>
        <translation>Dans les piles, il faut garder {the_rank} pour {the_other} de la défausse.</translation>
    </message>
    <message>
        <source>Both {ranks} left in the piles are needed for the {others} in the stock or waste.</source>
        <translation>Il faut garder les deux {ranks} des piles pour les {others} de la pioche ou de la défausse.</translation>
    </message>
    <message>
        <source>All three {ranks} in the piles are needed for the {others} in the stock or waste.</source>
        <translation>Il faut garder les trois {ranks} des piles pour les {others} de la pioche ou de la défausse.</translation>
    </message>
    <message>
        <source>In the piles, {the_rank} is needed for {the_other} in the stock.</source>
        <translation>Dans les piles, il faut garder {the_rank} pour {the_other} de la pioche.</translation>
    </message>
    <message>
        <source>Both {ranks} left in the piles are needed for the {others} in the stock.</source>
        <translation>Il faut garder les deux {ranks} des piles pour les {others} de la pioche.</translation>
    </message>
    <message>
        <source>All three {ranks} in the piles are needed for the {others} in the stock.</source>
        <translation>Il faut garder les trois {ranks} des piles pour les {others} de la pioche.</translation>
    </message>
    <message>
        <source>This deal cannot be won, however it is played.</source>
        <translation>Cette donne est impossible à gagner, quoi que l’on joue.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>Avoidable: move {number} took the count below zero.</source>
        <translation>Évitable&#xa0;: le coup {number} a rendu le compte négatif.</translation>
    </message>
    <message>
        <source>Avoidable: move {number} loses whatever the stock’s order.</source>
        <translation>Évitable&#xa0;: le coup {number} perd quel que soit l’ordre de la pioche.</translation>
    </message>
    <message>
        <source>Risky: from what you could see, move {number} wins about {rate} of the time, and {safer} about {safer_rate}.</source>
        <translation>Risqué&#xa0;: d’après les cartes visibles, le coup {number} gagne dans environ {rate} des cas, et {safer} dans environ {safer_rate}.</translation>
    </message>
    <message>
        <source>Unlucky: move {number} lost to the stock’s order, and no other looked clearly better.</source>
        <translation>Malchance&#xa0;: le coup {number} perd à cause de l’ordre de la pioche, et aucun autre ne semblait nettement meilleur.</translation>
    </message>
    <message>
        <source>{move} would have kept the game winnable.</source>
        <translation>{move} aurait laissé la partie gagnable.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <translation>&amp;Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;veau</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <translation>Donne du &amp;jour</translation>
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
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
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
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>The &amp;Count</source>
        <translation>Le &amp;compte</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Conseils</translation>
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
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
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
        <source>Forgiving: most sensible lines win</source>
        <translation>Indulgent&#xa0;: la plupart des choix sensés gagnent</translation>
    </message>
    <message>
        <source>Following the count usually wins</source>
        <translation>Suivre le compte suffit le plus souvent</translation>
    </message>
    <message>
        <source>The count is not enough: look ahead</source>
        <translation>Le compte ne suffit pas&#xa0;: il faut prévoir</translation>
    </message>
    <message>
        <source>Can be won, but only just</source>
        <translation>Gagnable, mais de justesse</translation>
    </message>
    <message>
        <source>A plain shuffle, which may be impossible</source>
        <translation>Un simple mélange, parfois impossible à gagner</translation>
    </message>
</context>
<context>
    <name>CountStrip</name>
    <message>
        <source>The count</source>
        <translation>Le compte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>What is the count?</source>
        <translation>Qu’est-ce que le compte&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>{first} + {second} is {total}, not 13.</source>
        <translation>{first} + {second} font {total}, et non 13.</translation>
    </message>
    <message>
        <source>The stock is empty: there is only one pass.</source>
        <translation>La pioche est vide&#xa0;: on ne la parcourt qu’une fois.</translation>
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
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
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
        <source>Pair free cards that add up to 13</source>
        <translation>Associez les cartes libres qui font 13</translation>
    </message>
    <message>
        <source>The last card of each pile is free. Click one and then its partner, or drag one onto the other. Suits do not matter, and nothing moves between piles.</source>
        <translation>La dernière carte de chaque pile du tableau est libre. Cliquez sur l’une puis sur l’autre, ou faites glisser l’une sur l’autre. La couleur ne compte pas, et rien ne passe d’une pile à l’autre.</translation>
    </message>
    <message>
        <source>Kings need no partner</source>
        <translation>Les rois partent seuls</translation>
    </message>
    <message>
        <source>A king is worth 13. When it is free, one click removes it.</source>
        <translation>Un roi vaut 13. Quand il est libre, un clic le retire.</translation>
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
        <translation>Surveillez le compte</translation>
    </message>
    <message>
        <source>At 0, leave that pair in the piles alone.</source>
        <translation>À 0, ne faites pas cette paire dans les piles.</translation>
    </message>
    <message>
        <source>An ace is worth 1, a jack 11, a queen 12 and a king 13.</source>
        <translation>L’as vaut 1, le valet 11, la dame 12 et le roi 13.</translation>
    </message>
    <message>
        <source>Pick a pile’s free card; the keypad and the AZERTY row work too</source>
        <translation>Prendre la carte libre d’une pile&#xa0;; le pavé numérique et la rangée AZERTY marchent aussi</translation>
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
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Read out the pile under the cursor</source>
        <translation>Lire la pile sous le curseur</translation>
    </message>
    <message>
        <source>Read out the free cards</source>
        <translation>Lire les cartes libres</translation>
    </message>
    <message>
        <source>Read out the count</source>
        <translation>Lire le compte</translation>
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
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Won with the coach’s help, or from the moves of a file.</source>
        <translation>Gagnée avec un coup de pouce, ou à partir des coups d’un fichier.</translation>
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
    <message>
        <source>Attempt {number}: {result}</source>
        <translation>Essai {number}&#xa0;: {result}</translation>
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
        <source>Now the idea that wins games. The 4 and the 9 are free, but the count below shows 0 for 4 + 9: the stock needs them both. Leave them, and draw.</source>
        <translation>Voici l’idée qui fait gagner. Le 4 et le 9 sont libres, mais le compte ci-dessous indique 0 pour 4&#xa0;+&#xa0;9&#xa0;: la pioche a besoin des deux. Laissez-les, et piochez.</translation>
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
        <translation>Le compte indique 1 pour 1&#xa0;+&#xa0;D&#xa0;: cette paire est à faire dans les piles. L’as vaut 1 et la dame 12.</translation>
    </message>
    <message>
        <source>That would leave the stock’s 4 and 9 with no partners.</source>
        <translation>Le 4 et le 9 de la pioche resteraient sans partenaire.</translation>
    </message>
    <message>
        <source>That move is legal, but follow the marked cards for now.</source>
        <translation>Ce coup est permis, mais suivez pour l’instant les cartes marquées.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Daily deal, {date}</source>
        <translation>Donne du jour, {date}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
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
        <source>pairing {first} with {second}</source>
        <translation>associer {first} et {second}</translation>
    </message>
    <message>
        <source>removing {card}</source>
        <translation>retirer {card}</translation>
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
        <source>Any deal</source>
        <translation>Au hasard</translation>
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
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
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
    <name>Notices</name>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <translation>Revenir à la dernière position gagnable</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Playing a winning line.</source>
        <translation>Voici une suite de coups gagnante.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>The coach could not work this out. Please try again.</source>
        <translation>Le calcul n’a pas abouti. Veuillez réessayer.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Série record</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Temps record</translation>
    </message>
    <message>
        <source>Results by level</source>
        <translation>Résultats par niveau</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>A deal counts once. Unfinished and impossible deals are not losses. Streaks and the chart go by your first try at each deal.</source>
        <translation>Une donne ne compte qu’une fois. Les donnes inachevées ou impossibles ne sont pas des défaites. Les séries et la courbe suivent votre premier essai de chaque donne.</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>Take the One-Minute Lesson</source>
        <translation>Suivre la leçon d’une minute</translation>
    </message>
    <message>
        <source>Pair the free cards that add up to 13. New to the game?</source>
        <translation>Associez les cartes libres qui font 13. Vous découvrez le jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>Jouer tout de suite</translation>
    </message>
    <message>
        <source>Welcome to Links Solitaire</source>
        <translation>Bienvenue dans Links Solitaire</translation>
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
        <source>This is a game of “{text}”, not of Links.</source>
        <translation>C’est une partie de «&#xa0;{text}&#xa0;», pas de Links.</translation>
    </message>
    <message>
        <source>“{text}” is none of format:, game:, deal:, 1: to 7:, stock: and moves:.</source>
        <translation>«&#xa0;{text}&#xa0;» ne commence ni par «&#xa0;format&#xa0;», «&#xa0;game&#xa0;», «&#xa0;deal&#xa0;», «&#xa0;stock&#xa0;» ou «&#xa0;moves&#xa0;», ni par un numéro de pile, suivi de deux-points.</translation>
    </message>
    <message>
        <source>There is already a “{text}:” line.</source>
        <translation>Il y a déjà une ligne «&#xa0;{text}&#xa0;».</translation>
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
        <translation>«&#xa0;{text}&#xa0;» n’est pas une carte, comme AS ou TH.</translation>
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
        <source>Pile {pile} must have {size} cards, not {found}.</source>
        <translation>La pile {pile} doit avoir {size} cartes, et non {found}.</translation>
    </message>
    <message>
        <source>Pile {pile} must have {size} cards, not {found}. Missing: {missing}.</source>
        <translation>La pile {pile} doit avoir {size} cartes, et non {found}. Il manque {missing}.</translation>
    </message>
    <message>
        <source>The stock must have {size} cards, not {found}. Missing: {missing}.</source>
        <translation>La pioche doit avoir {size} cartes, et non {found}. Il manque {missing}.</translation>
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
    <name>RateChart</name>
    <message>
        <source>Your win rate will show here after two finished deals.</source>
        <translation>Votre taux de réussite apparaîtra ici après deux donnes terminées.</translation>
    </message>
    <message numerus="yes">
        <source>Won at the first try, over the last %n deal(s): {rate}</source>
        <translation>
            <numerusform>Réussite au premier essai, sur %n donne récente&#xa0;: {rate}</numerusform>
            <numerusform>Réussite au premier essai, sur les %n dernières donnes&#xa0;: {rate}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Moves of the game</source>
        <translation>Coups de la partie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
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
        <source>Only a trial: the game is unchanged</source>
        <translation>Simple essai&#xa0;: la partie reste intacte</translation>
    </message>
    <message>
        <source>After move {number}: won</source>
        <translation>Après le coup {number}&#xa0;: gagnée</translation>
    </message>
    <message>
        <source>After move {number}: winnable</source>
        <translation>Après le coup {number}&#xa0;: gagnable</translation>
    </message>
    <message>
        <source>After move {number}: lost</source>
        <translation>Après le coup {number}&#xa0;: perdue</translation>
    </message>
    <message>
        <source>After move {number}</source>
        <translation>Après le coup {number}</translation>
    </message>
    <message>
        <source>The coach could not work this game out.</source>
        <translation>L’analyse de cette partie n’a pas abouti.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Examen de la partie…</translation>
    </message>
    <message>
        <source>Move {number} lost the game. Weighing it up…</source>
        <translation>Le coup {number} a perdu la partie. Évaluation en cours…</translation>
    </message>
    <message>
        <source>Every move kept this game winnable.</source>
        <translation>Chaque coup a laissé cette partie gagnable.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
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
        <translation>Conseils</translation>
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
        <source>Table:</source>
        <translation>Tapis&#xa0;:</translation>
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
        <source>Card back:</source>
        <translation>Dos des cartes&#xa0;:</translation>
    </message>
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
        <source>Four-colour deck</source>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>Extra-large indices</source>
        <translation>Très grands chiffres</translation>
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
        <translation>Celle du système</translation>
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
        <source>Say when the game is lost:</source>
        <translation>Signaler une partie perdue&#xa0;:</translation>
    </message>
    <message>
        <source>At Easy and Medium</source>
        <translation>En Facile et Moyen</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Afficher le compte</translation>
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
    <name>Sharing</name>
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
        <source>Links games (*.links)</source>
        <translation>Parties de Links (*.links)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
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
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <translation>
            <numerusform>Carte piochée&#xa0;: {card}. Il en reste %n.</numerusform>
            <numerusform>Carte piochée&#xa0;: {card}. Il en reste %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: {cards}.</source>
        <translation>Hors jeu&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <translation>Cela libère&#xa0;: {cards}.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Daily Deals</source>
        <translation>Donnes du jour</translation>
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
        <source>Export the History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>links-history</source>
        <translation>links-historique</translation>
    </message>
    <message>
        <source>The history could not be saved.</source>
        <translation>Impossible d’enregistrer l’historique.</translation>
    </message>
    <message>
        <source>Delete all statistics and the history?</source>
        <translation>Supprimer toutes les statistiques et l’historique&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone. The game on the table stays.</source>
        <translation>Cette action est définitive. La partie en cours reste sur la table.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Rien n’a été supprimé.</translation>
    </message>
    <message>
        <source>Your saved games cannot be changed now: they are read-only or busy.</source>
        <translation>Vos parties enregistrées ne peuvent pas être modifiées&#xa0;: le fichier est protégé ou occupé.</translation>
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
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
</context>
</TS>
