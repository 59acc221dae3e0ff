"""The dialogs. Each is a function from the stage to rows, which `frame` lays out."""
