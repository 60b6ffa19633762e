; The installer speaks the language of Windows, and otherwise the first of these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

!macro Words id english french
    LangString ${id} ${LANG_ENGLISH} "${english}"
    LangString ${id} ${LANG_FRENCH} "${french}"
!macroend

!insertmacro Words GameFile "${TITLE} game" "Partie de ${TITLE}"
!insertmacro Words DesktopShortcut "Add a shortcut to the desktop" "Ajouter un raccourci sur le bureau"
!insertmacro Words OldWindows \
    "${TITLE} needs 64-bit Windows 10, version 1809 or later." \
    "${TITLE} nécessite Windows 10 en 64 bits, version 1809 ou ultérieure."
!insertmacro Words CannotWrite \
    "Nothing can be written in $INSTDIR. Please start again and choose another folder." \
    "Impossible d’écrire dans $INSTDIR. Veuillez recommencer et choisir un autre dossier."
!insertmacro Words WillClose \
    "${TITLE} is open, and will be closed. Your game is kept." \
    "${TITLE} est ouvert et va être fermé. Votre partie est conservée."
!insertmacro Words StillOpen \
    "${TITLE} is still running. Please close it, then try again." \
    "${TITLE} est toujours ouvert. Veuillez le fermer, puis réessayer."
!insertmacro Words DataStays \
    "${TITLE} will be removed from this folder. Your games, statistics and settings are kept." \
    "${TITLE} va être retiré de ce dossier. Vos parties, statistiques et réglages sont conservés."
