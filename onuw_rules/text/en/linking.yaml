# English only.
# One rule file.
linking.bad-file-name: >-
  {stem:quoted} cannot be an id. Name the file with letters, digits and hyphens.
linking.empty-file: The file is empty. 'onuw new' writes a first role.
linking.needs-an-id: "In a file of several, each needs an 'id', or a 'name' that gives one. Add it."
linking.too-many-declarations: A file holds {most} declarations at most. Split it.

# Pictures.
linking.picture.outside: >-
  {file:quoted} is not in the pack. Put the picture in this file's folder, or in one below it.
linking.picture.missing: There is no picture {file:quoted} beside this file. Check its name.
linking.picture.too-large: "{file:quoted} is over {most:thousands} bytes. Make it smaller."
linking.picture.wrong-type: "{file:quoted} is not a PNG, JPEG or WebP picture. Save it as one of those."

# Several together.
linking.official-id: >-
  {id:quoted} is the id of an official {kind}. Choose another id; to alter the official one, use a
  ruleset's 'change'.
linking.repeated-id: "{id:quoted} is declared at {where} too. Rename one."
linking.circular: "'{key}' leads in a circle, or over {limit} files. Remove one."
linking.only-adds: A file that 'extends' a family gives its new 'tokens', and no other key.
linking.official-name: Official {name}
