<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>links-solitaire</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Links Solitaire</name>
  <summary@>$Summary</summary>
  <description>
    <p@>$Description</p>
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
