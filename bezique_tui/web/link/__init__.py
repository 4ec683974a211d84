"""The page's link to its server, over plain HTTP. It knows nothing of tables. The other end is page/link/link.js."""
