name: rice whorl maggot
kind: pest
category: insect
scientific_name: Hydrellia philippina
aliases: [whorl maggot]
hosts: [rice]
facts:
  description: The rice whorl maggot is the larva of a small grey fly that feeds on unopened leaves of newly transplanted rice.
  symptoms:
    - Whorl maggot leaves white or yellow patches, pinholes and ragged edges on new rice leaves.
    - The central leaf unrolls with pale, chewed margins in the first month after transplanting.
  treatment: Paddy usually outgrows whorl maggot. Drain the field at intervals in the first month; only if a quarter of the leaves are damaged, use cartap or fipronil, following the label.
