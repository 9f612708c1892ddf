; The Windows installer: for one user, with no administrator. It is given VERSION, APP, ICONS and OUT.
; Saves lie elsewhere, in %LOCALAPPDATA%\megawatt, and nothing here touches them.

!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode ; so that it can be tried under a Wine with no 32-bit half. NSIS for Windows lacks it.
!endif
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Megawatt"
!define OPEN_WITH_KEY "Software\Classes\Applications\Megawatt.exe"

Name Megawatt
OutFile "${OUT}"
BrandingText "Megawatt ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Megawatt"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Megawatt
VIAddVersionKey /LANG=0 FileDescription "Megawatt Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${ICONS}\megawatt.ico"
!define MUI_UNICON "${ICONS}\megawatt.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\installer.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TITLE "Megawatt ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TITLE "$(ready)"
!define MUI_FINISHPAGE_TEXT "$(where)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Megawatt.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(play)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(farewell)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS takes the language of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE PortugueseBR

LangString welcome ${LANG_ENGLISH} "Play and learn the board games Eletrika and Gizmos.$\n$\n\
  Megawatt is installed for you alone. It replaces an earlier version, and keeps your saved games.$\n$\n\
  It is unofficial: the designers and publishers of these games did not make it."
LangString welcome ${LANG_PORTUGUESEBR} "Jogue e aprenda os jogos de tabuleiro Eletrika e Gizmos.$\n$\n\
  O Megawatt é instalado só para você. Ele substitui a versão anterior e mantém suas partidas salvas.$\n$\n\
  Ele não é oficial: não foi feito pelos autores nem pelas editoras destes jogos."
LangString ready ${LANG_ENGLISH} "Megawatt is ready"
LangString ready ${LANG_PORTUGUESEBR} "O Megawatt está pronto"
LangString where ${LANG_ENGLISH} "You will find it in the Start menu."
LangString where ${LANG_PORTUGUESEBR} "Ele está no menu Iniciar."
LangString play ${LANG_ENGLISH} "Play now"
LangString play ${LANG_PORTUGUESEBR} "Jogar agora"
LangString running ${LANG_ENGLISH} "Megawatt is open. Close it, and try again."
LangString running ${LANG_PORTUGUESEBR} "O Megawatt está aberto. Feche-o e tente de novo."
LangString farewell ${LANG_ENGLISH} "Megawatt will be removed. Your saved games and settings will stay."
LangString farewell ${LANG_PORTUGUESEBR} "O Megawatt será removido. Suas partidas salvas e configurações serão mantidas."

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
  ${Do}
    ${IfNot} ${FileExists} "$INSTDIR\${program}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed, and never the whole folder, where a player may have put files.
!macro RemoveApp
  SetDetailsPrint none ; thousands of file names, which mean nothing to a player
  !insertmacro WaitUntilClosed Megawatt.exe
  !insertmacro WaitUntilClosed megawatt-cli.exe
  ${If} ${FileExists} "$INSTDIR\Credits.txt"
  ${OrIf} ${FileExists} "$INSTDIR\Megawatt.exe"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\Megawatt.exe"
  Delete "$INSTDIR\megawatt-cli.exe"
  Delete "$INSTDIR\Credits.txt"
!macroend

Section
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"

  CreateShortcut "$SMPROGRAMS\Megawatt.lnk" "$INSTDIR\Megawatt.exe"
  ${IfNot} ${FileExists} "$INSTDIR\Uninstall.exe" ; an upgrade does not bring back an icon that was deleted
    CreateShortcut "$DESKTOP\Megawatt.lnk" "$INSTDIR\Megawatt.exe"
  ${EndIf}
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  ; Offered under "Open with" for records, without taking over JSON files.
  WriteRegStr HKCU "${OPEN_WITH_KEY}\SupportedTypes" ".json" ""
  WriteRegStr HKCU "${OPEN_WITH_KEY}\shell\open\command" "" '"$INSTDIR\Megawatt.exe" "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Megawatt
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Megawatt.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveApp
  Delete "$SMPROGRAMS\Megawatt.lnk"
  Delete "$DESKTOP\Megawatt.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${OPEN_WITH_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
