name: ammonium nitrate
kind: input
category: fertilizer
facts:
  description: Ammonium nitrate (AN) is a quick-acting top dressing with about 34.5% nitrogen. Place it on moist soil beside growing plants, off the leaves. Store it dry and well away from fuel and fire.
  uses:
    - "Urea can replace ammonium nitrate as a top dressing: use about three-quarters as much, since it is 46% nitrogen. Cover urea with soil or apply it just before rain, or part of it is lost to the air."
    - Do not use ammonium nitrate as a basal fertiliser in place of Compound D. The product has no phosphorus or potash, scorches seed that it touches and leaches before the crop can use it.
