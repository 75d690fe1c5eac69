# One rule file.
linking.bad-file-name: >-
  {stem:quoted} cannot be an id. Name the file with letters, digits and hyphens.
linking.empty-file: The file is empty. 'onuw new' writes a first role.
linking.second-document: A second document starts here. Give it a file of its own.

# Several together.
linking.official-id: >-
  {id:quoted} is the id of an official {kind}. Choose another id; to alter the official one, use a
  ruleset's 'change'.
linking.repeated-id: "{id:quoted} is declared at {where} too. Rename one."
linking.circular: "'{key}' leads in a circle, or over {limit} files. Remove one."
