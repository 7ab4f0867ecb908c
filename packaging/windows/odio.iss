; Inno Setup 6.3 or later. make_installer.py defines Version and Frozen, the folder of the frozen build.

[Setup]
; Windows knows an upgrade by this id, so it must never change.
AppId=odio-desktop
AppName=Odio
AppVersion={#Version}
PrivilegesRequired=lowest
; Not in {localappdata}\Odio, which holds the user's backups.
DefaultDirName={userpf}\Odio
DisableDirPage=yes
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
; Qt's minimum: Windows 10, version 1809.
MinVersion=10.0.17763
ChangesAssociations=yes
ShowLanguageDialog=auto
WizardStyle=modern
SetupIconFile={#Frozen}\icons\odio.ico
UninstallDisplayIcon={app}\odio-desktop.exe
UninstallDisplayName=Odio
SolidCompression=yes

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "es"; MessagesFile: "compiler:Languages\Spanish.isl"

[CustomMessages]
en.ProjectType=Odio project
es.ProjectType=Proyecto de Odio

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An earlier version's libraries and migrations must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Frozen}\odio\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{userprograms}\Odio"; Filename: "{app}\odio-desktop.exe"; WorkingDir: "{userdocs}"
Name: "{userdesktop}\Odio"; Filename: "{app}\odio-desktop.exe"; WorkingDir: "{userdocs}"; Tasks: desktopicon

[Registry]
Root: HKCU; Subkey: "Software\Classes\.odio"; ValueType: string; ValueData: "Odio.Project"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKCU; Subkey: "Software\Classes\.odio\OpenWithProgids"; ValueType: string; ValueName: "Odio.Project"; ValueData: ""; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKCU; Subkey: "Software\Classes\Odio.Project"; ValueType: string; ValueData: "{cm:ProjectType}"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\Odio.Project\DefaultIcon"; ValueType: string; ValueData: "{app}\odio-desktop.exe,0"
Root: HKCU; Subkey: "Software\Classes\Odio.Project\shell\open\command"; ValueType: string; ValueData: """{app}\odio-desktop.exe"" ""%1"""

[Run]
Filename: "{app}\odio-desktop.exe"; WorkingDir: "{userdocs}"; Description: "{cm:LaunchProgram,Odio}"; Flags: nowait postinstall skipifsilent
