// Fetches through texture references, whose result follows from the read mode.
texture<float> line;
texture<float4, 2> plane;
texture<uchar4, 2, cudaReadModeNormalizedFloat> picture;
texture<unsigned char, cudaTextureType3D, cudaReadModeNormalizedFloat> volume;
texture<int2, cudaTextureType2DLayered> layers;
texture<float, cudaTextureTypeCubemap> sky;

__global__ void fetch(float *f, float4 *v, int2 *i) {
  *f = tex1Dfetch(line, 1) + tex1D(line, *f) + tex3D(volume, *f, *f, *f);
  *f = texCubemap(sky, *f, *f, *f) + tex2D(picture, *f, *f).w;
  *v = tex2D(plane, *f, *f);
  *i = tex2DLayered(layers, *f, *f, 0);
}
