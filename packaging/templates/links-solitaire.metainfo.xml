<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>links-solitaire</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Links Solitaire</name>
  <summary>Pair free cards that add up to 13</summary>
  <summary xml:lang="fr">Associez les cartes libres qui font 13</summary>
  <description>
    <p>A pairing solitaire that deals games you can win. Choose one of four levels or play the daily deal, ask for a hint, and review a game to see where it turned.</p>
    <p xml:lang="fr">Une réussite par paires dont les donnes peuvent être gagnées. Choisissez l’un des quatre niveaux ou jouez la donne du jour, demandez un indice et analysez une partie pour savoir où elle a basculé.</p>
  </description>
  <launchable type="desktop-id">links-solitaire.desktop</launchable>
  <provides>
    <binary>links-solitaire</binary>
    <binary>links-cli</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
