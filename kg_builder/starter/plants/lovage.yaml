name: lovage
kind: crop
category: herb
scientific_name: Levisticum officinale
facts:
  description: Lovage is a hardy perennial herb up to 2 m tall, with strongly celery-flavoured leaves.
  planting_method: To grow lovage, give one plant a metre of rich, moist soil in sun or part shade. Cut it back in early summer for fresh leaves. It dies down in winter and returns.
  frost_tolerance: Lovage is frost hardy once established.
  shade_tolerance: Lovage tolerates part shade, and crops with about four hours of sun a day.
