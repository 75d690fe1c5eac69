"""What is written from the rules: their pages, a narrator's script, a sheet and a schema."""
