name: savory
kind: crop
category: herb
scientific_name: Satureja
facts:
  description: Summer savory is a peppery annual herb used with beans, and winter savory a stronger, shrubby perennial. Grow both in full sun and light soil, and pick before flowering.
