; CloseGame closes the game that runs from $GameFolder, as its own close button would.
; If the game stays, it aborts before anything has been changed.

!include WinMessages.nsh

!define PROCESS_QUERY_LIMITED_INFORMATION 0x1000
!define CLOSE_TRIES 40
!define CLOSE_PAUSE_MILLISECONDS 500

Var GameFolder
Var IsRunning

; Windows lets nobody write to a program that is running.
!macro NoteIfRunning program
    ${If} ${FileExists} "$GameFolder\${program}"
        ClearErrors
        FileOpen $R0 "$GameFolder\${program}" a
        ${If} ${Errors}
            StrCpy $IsRunning 1
        ${Else}
            FileClose $R0
        ${EndIf}
    ${EndIf}
!macroend

; The uninstaller needs its own copy of each function, under a name that starts with "un.".
!macro DefineCloseGame un
    Function ${un}LookForGame
        StrCpy $IsRunning 0
        !insertmacro NoteIfRunning "${PROGRAM}"
        !insertmacro NoteIfRunning "${CONSOLE_NAME}.exe"
    FunctionEnd

    Function ${un}CloseWindows
        StrCpy $R0 0 ; each window in turn
        ${Do}
            System::Call "user32::FindWindowExW(p 0, p R0, p 0, p 0) p .R0"
            ${IfThen} $R0 == 0 ${|} ${Break} ${|}
            System::Call "user32::IsWindowVisible(p R0) i .R1"
            ${IfThen} $R1 == 0 ${|} ${Continue} ${|}
            System::Call "user32::GetWindowThreadProcessId(p R0, *i .R1)"
            System::Call "kernel32::OpenProcess(i ${PROCESS_QUERY_LIMITED_INFORMATION}, i 0, i R1) p .R1"
            ${IfThen} $R1 == 0 ${|} ${Continue} ${|}
            System::Call "kernel32::QueryFullProcessImageNameW(p R1, i 0, w .R2, *i ${NSIS_MAX_STRLEN})"
            System::Call "kernel32::CloseHandle(p R1)"
            ${If} $R2 == "$GameFolder\${PROGRAM}"
                System::Call "user32::PostMessageW(p R0, i ${WM_CLOSE}, p 0, p 0)"
            ${EndIf}
        ${Loop}
    FunctionEnd

    Function ${un}CloseGame
        Call ${un}LookForGame
        ${IfThen} $IsRunning == 0 ${|} Return ${|}
        MessageBox MB_OKCANCEL|MB_ICONINFORMATION "$(WillClose)" /SD IDOK IDOK close
        Quit
    close:
        ; Again and again, since the main window refuses while it has a dialog open.
        ${For} $R9 1 ${CLOSE_TRIES}
            Call ${un}CloseWindows
            Sleep ${CLOSE_PAUSE_MILLISECONDS}
            Call ${un}LookForGame
            ${IfThen} $IsRunning == 0 ${|} Return ${|}
        ${Next}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY close
        Abort
    FunctionEnd
!macroend
