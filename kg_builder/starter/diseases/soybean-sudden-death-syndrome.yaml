name: soybean sudden death syndrome
kind: disease
category: fungus
hosts: [soybean]
facts:
  description: Sudden death syndrome is a Fusarium root disease of soybean in cool, wet soil.
  symptoms: After flowering, leaves turn yellow and brown between green veins and fall, leaving their stalks attached above rotten roots.
  treatment: Nothing cures it in the crop. Grow tolerant varieties, improve drainage and control cyst nematode.
