name: ground ivy
kind: weed
category: broadleaf weed
scientific_name: Glechoma hederacea
aliases: [creeping charlie, creeping charley]
hosts: [lawn grass]
facts:
  description: Ground ivy, or creeping Charlie, is a mat-forming perennial of damp, shady lawns.
  symptoms:
    - Round, scalloped leaves on creeping, square stems smell minty when crushed.
    - Small blue-purple flowers open in spring.
    - Stems root at every joint.
  prevention: Reduce shade, mow high and sow shade-tolerant grass.
  treatment: Pull all the runners from moist soil, or treat in autumn with a locally approved herbicide, following its label.
  toxicity: Ground ivy is poisonous to horses that eat a lot of it, fresh or in hay.
  control: To remove ground ivy, or creeping Charlie, without chemicals, soak the soil, rake up the runners and pull every rooted joint, repeating monthly, or smother it under cardboard for a season. In lawns, triclopyr in autumn works best, following the label. Do not use borax.
relations:
  controlled_by: [hand weeding]
