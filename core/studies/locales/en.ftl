error-no_analysis = This game has no analysis.
