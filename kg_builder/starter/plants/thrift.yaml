name: thrift
kind: plant
category: herbaceous
scientific_name: Armeria maritima
facts:
  description: Sea thrift forms grassy cushions with pink pompom flowers, and thrives in sun, salt wind and poor, dry soil. The centre rots in rich or wet ground.
