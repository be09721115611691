name: metribuzin
kind: input
category: treatment
aliases: [sencor, accord plus]
facts:
  description: Metribuzin (Sencor) is a herbicide for grass and broadleaf weeds in potato, sugarcane and soybean. Accord Plus is a wheat herbicide whose salts are fenoxaprop and metribuzin.
  uses: In wheat, metribuzin mixtures are used against resistant Phalaris minor, but the safety margin is narrow. Avoid sandy or very wet soil, overlapping passes and sensitive varieties, following the label.
