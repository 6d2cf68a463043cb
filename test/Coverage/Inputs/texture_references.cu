// The host's side of texture references, whose functions are templates.
texture<float> line;
texture<float, cudaTextureType2D> plane(1, cudaFilterModeLinear,
                                        cudaAddressModeWrap);
texture<uchar4, 1, cudaReadModeNormalizedFloat> colours;
texture<uchar4, 2, cudaReadModeNormalizedFloat> picture;

void bind(const void *memory, cudaArray_t array, cudaChannelFormatDesc format) {
  size_t offset;
  cudaBindTexture(&offset, line, memory);
  cudaBindTexture(NULL, line, memory, 64);
  cudaBindTexture(0, line, memory, format);
  cudaBindTexture(0, line, memory, format, 64);
  cudaBindTexture(0, colours, memory, 64);
  cudaBindTexture2D(&offset, plane, memory, 8, 8, 32);
  cudaBindTexture2D(&offset, plane, memory, format, 8, 8, 32);
  cudaBindTexture2D(&offset, picture, memory, 8, 8, 32);
  cudaBindTextureToArray(plane, array);
  cudaBindTextureToArray(plane, array, format);
  cudaGetTextureAlignmentOffset(&offset, line);
  cudaUnbindTexture(line);
}

void configure() {
  plane.normalized = 1;
  plane.filterMode = cudaFilterModePoint;
  plane.addressMode[1] = cudaAddressModeClamp;
  plane.channelDesc = cudaCreateChannelDesc<float>();
  plane.sRGB = 0;
  plane.maxAnisotropy = 1;
  plane.mipmapFilterMode = cudaFilterModePoint;
  plane.mipmapLevelBias = 0;
  plane.minMipmapLevelClamp = 0;
  plane.maxMipmapLevelClamp = 1;
}

template <class T> cudaChannelFormatDesc formatOf() {
  return cudaCreateChannelDesc<T>();
}

template cudaChannelFormatDesc formatOf<uchar4>();
template cudaChannelFormatDesc formatOf<int2>();
