error-no_analysis = Für dieses Spiel gibt es keine Analyse.
