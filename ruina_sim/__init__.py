"""A combat simulator for Library of Ruina."""
