## Macs and iPads

help-take-state-mac = Cmd or Option, and click
mouse-right-mac = Right drag, or drag with Ctrl

## A page that may not read the clipboard

paste-here = Paste the pattern into this box.
