name: flubendiamide
kind: input
category: treatment
aliases: [fame insecticide, takumi]
facts:
  description: Flubendiamide is an insecticide for caterpillars such as leaf folder, stem borer and pod borer.
  uses: Spray flubendiamide on young larvae, following the label. Do not alternate it with chlorantraniliprole, which works in the same way.
