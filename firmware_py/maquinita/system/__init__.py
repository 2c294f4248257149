"""The console as an appliance: its service, its installer and the checks of `maquinita doctor`."""
