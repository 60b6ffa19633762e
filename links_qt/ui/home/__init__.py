"""Home and the Journey's map: the screens that stand in the table's place."""
