// The texts of Qt's own that the product shows. Qt has no Vietnamese catalogue, so lupdate reads this
// file for ours. It is never compiled.

QT_TRANSLATE_NOOP("QPlatformTheme", "OK");
QT_TRANSLATE_NOOP("QPlatformTheme", "Save");
QT_TRANSLATE_NOOP("QPlatformTheme", "Open");
QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes");
QT_TRANSLATE_NOOP("QPlatformTheme", "&No");
QT_TRANSLATE_NOOP("QPlatformTheme", "Close");
QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel");

QT_TRANSLATE_NOOP("QGnomeTheme", "&OK");
QT_TRANSLATE_NOOP("QGnomeTheme", "&Save");
QT_TRANSLATE_NOOP("QGnomeTheme", "&Cancel");
QT_TRANSLATE_NOOP("QGnomeTheme", "&Close");
QT_TRANSLATE_NOOP("QGnomeTheme", "Close without Saving");

QT_TRANSLATE_NOOP("QLineEdit", "&Undo");
QT_TRANSLATE_NOOP("QLineEdit", "&Redo");
QT_TRANSLATE_NOOP("QLineEdit", "Cu&t");
QT_TRANSLATE_NOOP("QLineEdit", "&Copy");
QT_TRANSLATE_NOOP("QLineEdit", "&Paste");
QT_TRANSLATE_NOOP("QLineEdit", "Delete");
QT_TRANSLATE_NOOP("QLineEdit", "Select All");

QT_TRANSLATE_NOOP("QWidgetTextControl", "&Undo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Redo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Cu&t");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Copy");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Copy &Link Location");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Paste");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Delete");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Select All");

QT_TRANSLATE_NOOP("QAbstractSpinBox", "&Select All");
QT_TRANSLATE_NOOP("QAbstractSpinBox", "&Step up");
QT_TRANSLATE_NOOP("QAbstractSpinBox", "Step &down");

QT_TRANSLATE_NOOP("QScrollBar", "Scroll here");
QT_TRANSLATE_NOOP("QScrollBar", "Left edge");
QT_TRANSLATE_NOOP("QScrollBar", "Top");
QT_TRANSLATE_NOOP("QScrollBar", "Right edge");
QT_TRANSLATE_NOOP("QScrollBar", "Bottom");
QT_TRANSLATE_NOOP("QScrollBar", "Page left");
QT_TRANSLATE_NOOP("QScrollBar", "Page up");
QT_TRANSLATE_NOOP("QScrollBar", "Page right");
QT_TRANSLATE_NOOP("QScrollBar", "Page down");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll left");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll up");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll right");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll down");

QT_TRANSLATE_NOOP("QFileDialog", "Look in:");
QT_TRANSLATE_NOOP("QFileDialog", "File &name:");
QT_TRANSLATE_NOOP("QFileDialog", "Files of type:");
QT_TRANSLATE_NOOP("QFileDialog", "&Open");
QT_TRANSLATE_NOOP("QFileDialog", "&Save");
QT_TRANSLATE_NOOP("QFileDialog", "&Choose");
QT_TRANSLATE_NOOP("QFileDialog", "Back");
QT_TRANSLATE_NOOP("QFileDialog", "Forward");
QT_TRANSLATE_NOOP("QFileDialog", "Parent Directory");
QT_TRANSLATE_NOOP("QFileDialog", "Create New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "List View");
QT_TRANSLATE_NOOP("QFileDialog", "Detail View");
QT_TRANSLATE_NOOP("QFileDialog", "Go back");
QT_TRANSLATE_NOOP("QFileDialog", "Go forward");
QT_TRANSLATE_NOOP("QFileDialog", "Go to the parent directory");
QT_TRANSLATE_NOOP("QFileDialog", "Create a New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "Change to list view mode");
QT_TRANSLATE_NOOP("QFileDialog", "Change to detail view mode");
QT_TRANSLATE_NOOP("QFileDialog", "Sidebar");
QT_TRANSLATE_NOOP("QFileDialog", "List of places and bookmarks");
QT_TRANSLATE_NOOP("QFileDialog", "Files");
QT_TRANSLATE_NOOP("QFileDialog", "&Rename");
QT_TRANSLATE_NOOP("QFileDialog", "&Delete");
QT_TRANSLATE_NOOP("QFileDialog", "Show &hidden files");
QT_TRANSLATE_NOOP("QFileDialog", "&New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "Show ");
QT_TRANSLATE_NOOP("QFileDialog", "Remove");
QT_TRANSLATE_NOOP("QFileDialog", "Delete");
QT_TRANSLATE_NOOP("QFileDialog", "Recent Places");
QT_TRANSLATE_NOOP("QFileDialog", "%1 already exists.\nDo you want to replace it?");
QT_TRANSLATE_NOOP("QFileDialog", "%1\nFile not found.\nPlease verify the correct file name was given.");
QT_TRANSLATE_NOOP("QFileDialog",
                  "%1\nDirectory not found.\nPlease verify the correct directory name was given.");
QT_TRANSLATE_NOOP("QFileDialog", "Are you sure you want to delete '%1'?");
QT_TRANSLATE_NOOP("QFileDialog", "'%1' is write protected.\nDo you want to delete it anyway?");
QT_TRANSLATE_NOOP("QFileDialog", "Could not delete directory.");

QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File");
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive");
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown");
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Shortcut");

QT_TRANSLATE_NOOP("QFileSystemModel", "Name");
QT_TRANSLATE_NOOP("QFileSystemModel", "Size");
QT_TRANSLATE_NOOP("QFileSystemModel", "Type");
QT_TRANSLATE_NOOP("QFileSystemModel", "Date Modified");
QT_TRANSLATE_NOOP("QFileSystemModel", "Computer");
QT_TRANSLATE_NOOP("QFileSystemModel", "My Computer");

QT_TRANSLATE_NOOP("QShortcut", "Left");
QT_TRANSLATE_NOOP("QShortcut", "Right");
QT_TRANSLATE_NOOP("QShortcut", "Up");
QT_TRANSLATE_NOOP("QShortcut", "Down");

QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown option '%1'.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown options: %1.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Missing value after '%1'.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Unexpected value after '%1'.");

QT_TRANSLATE_NOOP("MAC_APPLICATION_MENU", "Services");
QT_TRANSLATE_NOOP("MAC_APPLICATION_MENU", "Hide %1");
QT_TRANSLATE_NOOP("MAC_APPLICATION_MENU", "Hide Others");
QT_TRANSLATE_NOOP("MAC_APPLICATION_MENU", "Show All");
QT_TRANSLATE_NOOP("MAC_APPLICATION_MENU", "Quit %1");
QT_TRANSLATE_NOOP("MAC_APPLICATION_MENU", "About %1");
