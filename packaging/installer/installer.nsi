; The Windows installer: per user, with no administrator. windows.py compiles it, and defines
; NAME, CONSOLE_NAME, TITLE, VERSION, AUTHORS, FOLDER, KIBIBYTES, ICON, PICTURE, REMOVALS, OUTPUT.

; Wine may run only 64-bit programs, and NSIS for Windows may have only its 32-bit target.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "${NAME}.exe"
; Not plain uninstall.exe, which in a shared folder could be another program's.
!define UNINSTALLER "uninstall-${NAME}.exe"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define FILE_TYPE "LinksSolitaire.Game"
!define TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define EXTENSION_KEY "Software\Classes\.links"
!define FIRST_BUILD 17763 ; Windows 10 version 1809, which is Qt's own minimum

Name "${TITLE}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
; The last page has one spare tick box, which is named for a README.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopShortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!define MUI_FINISHPAGE_SHOWREADME_NOTCHECKED
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include "${WORDS}"
!include close_game.nsh
!insertmacro DefineCloseGame ""
!insertmacro DefineCloseGame "un."

Function .onInit
    ${IfNot} ${AtLeastBuild} ${FIRST_BUILD}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function AddDesktopShortcut
    CreateShortcut "$DESKTOP\${TITLE}.lnk" "$INSTDIR\${PROGRAM}"
FunctionEnd

; Only the last release's uninstaller knows its files, and none of them may stay among the new.
Function RemoveLastRelease
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\${UNINSTALLER}"
        StrCpy $GameFolder $0
        Call CloseGame
        ; With _?= it runs where it is, so it can be waited for but cannot delete itself.
        ExecWait '"$GameFolder\${UNINSTALLER}" /S /FILESONLY _?=$GameFolder'
        Delete "$GameFolder\${UNINSTALLER}"
        RMDir $GameFolder
    ${EndIf}
FunctionEnd

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section "Files"
    ; A folder that needs an administrator must not cost the player the release that they have.
    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(CannotWrite)" /SD IDOK
        Abort
    ${EndIf}
    Delete $0

    StrCpy $GameFolder $INSTDIR
    Call CloseGame
    Call RemoveLastRelease
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    File /r "${FOLDER}\*"
SectionEnd

Section "Shortcuts"
    CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${PROGRAM}"
    ; The game may have moved.
    ${If} ${FileExists} "$DESKTOP\${TITLE}.lnk"
        Call AddDesktopShortcut
    ${EndIf}
SectionEnd

Section "File type"
    WriteRegStr HKCU "${TYPE_KEY}" "" "$(GameFile)"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
    WriteRegStr HKCU "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}" ""
    ; Another program that has the extension keeps it, and the game is under "Open with".
    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_TYPE}"
    ${EndIf}
    !insertmacro AnnounceFileTypes
SectionEnd

Section "Installed Apps"
    WriteRegStr HKCU "${APP_KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\${PROGRAM},0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KIBIBYTES}
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
SectionEnd

Section "Uninstall"
    StrCpy $GameFolder $INSTDIR
    Call un.CloseGame
    ; Each file by its name, and each folder only if that leaves it empty.
    !include /CHARSET=UTF8 "${REMOVALS}"

    ; An upgrade keeps the shortcuts, and so the player's pins. Every later release passes this.
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/FILESONLY" $1
    ${IfNot} ${Errors}
        Return
    ${EndIf}

    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    Delete "$DESKTOP\${TITLE}.lnk"
    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${EXTENSION_KEY}" ""
    ${EndIf}
    DeleteRegValue HKCU "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
    DeleteRegKey HKCU "${TYPE_KEY}"
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
