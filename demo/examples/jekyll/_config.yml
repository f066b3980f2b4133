destination: dist
