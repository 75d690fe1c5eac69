"""The rules pages as a site: a theme for MkDocs, and a build of it for anybody's own roles."""
