static_templates: [search.html]
search_index_only: true
