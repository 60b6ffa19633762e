<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment@>$GameFile</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.links"/>
  </mime-type>
</mime-info>
