[Setup]
AppId=links-solitaire
AppName=Links Solitaire
AppVersion=$version
AppPublisher=$authors
DefaultDirName={autopf}\Links Solitaire
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
LicenseFile=$licence
SetupIconFile=$icon
UninstallDisplayIcon={app}\links-solitaire.exe
OutputDir=$output_folder
OutputBaseFilename=$output_stem
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "fr"; MessagesFile: "compiler:Languages\French.isl"

[CustomMessages]
en.GameFile=Links Solitaire game
fr.GameFile=Partie de Links Solitaire

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An upgrade must not leave the last release's libraries behind.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "$folder\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Links Solitaire"; Filename: "{app}\links-solitaire.exe"
Name: "{autodesktop}\Links Solitaire"; Filename: "{app}\links-solitaire.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.links"; ValueType: string; ValueData: "LinksSolitaire.Game"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\LinksSolitaire.Game"; ValueType: string; ValueData: "{cm:GameFile}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\LinksSolitaire.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\links-solitaire.exe,0"
Root: HKA; Subkey: "Software\Classes\LinksSolitaire.Game\shell\open\command"; ValueType: string; ValueData: """{app}\links-solitaire.exe"" ""%1"""

[Run]
Filename: "{app}\links-solitaire.exe"; Description: "{cm:LaunchProgram,Links Solitaire}"; Flags: nowait postinstall skipifsilent
