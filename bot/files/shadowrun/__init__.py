"""Reading the characters that Chummer and Genesis make."""
