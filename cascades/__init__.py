"""The shipped classical models, a folder each."""
