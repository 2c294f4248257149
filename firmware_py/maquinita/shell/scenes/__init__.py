"""One scene to a screen. A scene imports those that it opens late, so that the menu starts sooner."""
