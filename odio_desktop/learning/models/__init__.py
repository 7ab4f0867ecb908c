"""The models that can be compared, behind one interface: `base.Model`."""
