name: swine cress
kind: weed
category: broadleaf weed
scientific_name: Lepidium didymum
aliases: [pitpapra, jangli halon, coronopus]
hosts: [wheat, berseem]
facts:
  description: Swine cress is a low, strong-smelling winter weed of wheat and berseem that can taint milk.
  symptoms: Swine cress forms flat rosettes of finely cut leaves with tiny, paired, wrinkled fruits.
  treatment: To control swine cress in wheat, spray metsulfuron or 2,4-D at 30–35 days, following the label. In berseem, pull it by hand and cut the crop regularly.
