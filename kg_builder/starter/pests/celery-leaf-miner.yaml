name: celery leaf miner
kind: pest
category: insect
scientific_name: Euleia heraclei
hosts: [celery, celeriac, parsnip, lovage]
facts:
  description: The celery leaf miner is a fly whose maggots feed inside leaves.
  symptoms: Leaves have pale blisters that dry brown and papery, with small maggots inside.
  treatment: Pinch out mined leaflets and grow under insect mesh.
