name: tied ridging
kind: practice
category: soil care
aliases: [tied ridges, box ridges, potholing]
facts:
  description: Tied ridges are contour ridges with small earth dams across the furrow every 1–3 m, so that rain soaks in where it falls. Make the ties lower than the ridges so that storms spill along the furrow, and break them in very wet spells.
