// Checks of the host compiler, of which a parse needs none.
#ifndef __HOST_CONFIG_H__
#define __HOST_CONFIG_H__

#endif
