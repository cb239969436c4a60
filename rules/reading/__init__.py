"""Reading what people type or upload: dice, stats, names, times and spreadsheets. Nothing here knows of a fight."""
