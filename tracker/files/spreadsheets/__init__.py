"""CSV and workbooks as rows of cells, whatever those mean."""
