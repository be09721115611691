name: beejamrut
kind: input
category: treatment
aliases: [beejamrit, bijamrita]
facts:
  description: Beejamrut is a natural-farming seed dressing made by steeping cow dung, cow urine, a little lime and a handful of soil in water overnight.
  uses: Coat seed with beejamrut, dry it in shade and sow the same day, or dip seedling roots in it. Do not rely on it against smuts or other diseases carried inside the seed.
