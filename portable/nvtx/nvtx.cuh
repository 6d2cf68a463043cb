// Takes the place of nvToolsExt.h. Ranges and marks keep only their text, and a
// wide text is left out. This file is C as well as C++.
#pragma once

#include "types.cuh"

#include <decuda_tracing.h>
#include <stdlib.h>
#include <string.h>

static inline const char *decuda_nvtx_text(const char *text) {
  return text ? text : "";
}

static inline const char *
decuda_nvtx_message(const nvtxEventAttributes_t *event) {
  if (event && event->messageType == NVTX_MESSAGE_TYPE_ASCII)
    return event->message.ascii;
  if (event && event->messageType == NVTX_MESSAGE_TYPE_REGISTERED)
    return (const char *)event->message.registered;
  return NULL;
}

static inline void nvtxMarkA(const char *text) {
  decudaTraceMark(decuda_nvtx_text(text));
}

static inline void nvtxMarkW(const wchar_t *text) {
  (void)text;
  nvtxMarkA(NULL);
}

static inline void nvtxMarkEx(const nvtxEventAttributes_t *event) {
  nvtxMarkA(decuda_nvtx_message(event));
}

static inline void nvtxDomainMarkEx(nvtxDomainHandle_t domain,
                                    const nvtxEventAttributes_t *event) {
  (void)domain;
  nvtxMarkEx(event);
}

static inline int nvtxRangePushA(const char *text) {
  return decudaTracePush(decuda_nvtx_text(text));
}

static inline int nvtxRangePushW(const wchar_t *text) {
  (void)text;
  return nvtxRangePushA(NULL);
}

static inline int nvtxRangePushEx(const nvtxEventAttributes_t *event) {
  return nvtxRangePushA(decuda_nvtx_message(event));
}

static inline int nvtxDomainRangePushEx(nvtxDomainHandle_t domain,
                                        const nvtxEventAttributes_t *event) {
  (void)domain;
  return nvtxRangePushEx(event);
}

static inline int nvtxRangePop(void) { return decudaTracePop(); }

static inline int nvtxDomainRangePop(nvtxDomainHandle_t domain) {
  (void)domain;
  return nvtxRangePop();
}

static inline nvtxRangeId_t nvtxRangeStartA(const char *text) {
  return decudaTraceStart(decuda_nvtx_text(text));
}

static inline nvtxRangeId_t nvtxRangeStartW(const wchar_t *text) {
  (void)text;
  return nvtxRangeStartA(NULL);
}

static inline nvtxRangeId_t
nvtxRangeStartEx(const nvtxEventAttributes_t *event) {
  return nvtxRangeStartA(decuda_nvtx_message(event));
}

static inline nvtxRangeId_t
nvtxDomainRangeStartEx(nvtxDomainHandle_t domain,
                       const nvtxEventAttributes_t *event) {
  (void)domain;
  return nvtxRangeStartEx(event);
}

static inline void nvtxRangeEnd(nvtxRangeId_t range) { decudaTraceStop(range); }

static inline void nvtxDomainRangeEnd(nvtxDomainHandle_t domain,
                                      nvtxRangeId_t range) {
  (void)domain;
  nvtxRangeEnd(range);
}

// A handle is a copy of its text, which lasts as long as the program.
static inline nvtxStringHandle_t
nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char *text) {
  const size_t size = strlen(decuda_nvtx_text(text)) + 1;
  void *copy = malloc(size);
  (void)domain;
  if (copy)
    memcpy(copy, decuda_nvtx_text(text), size);
  return (nvtxStringHandle_t)copy;
}

static inline nvtxStringHandle_t
nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t *text) {
  (void)domain;
  (void)text;
  return NULL;
}

// No target has domains, categories or names for threads.

static inline void nvtxInitialize(const void *reserved) { (void)reserved; }

static inline nvtxDomainHandle_t nvtxDomainCreateA(const char *text) {
  (void)text;
  return NULL;
}

static inline void nvtxNameCategoryA(uint32_t category, const char *text) {
  (void)category;
  (void)text;
}

static inline void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain,
                                           uint32_t category,
                                           const char *text) {
  (void)domain;
  (void)category;
  (void)text;
}

static inline void nvtxNameOsThreadA(uint32_t thread, const char *text) {
  (void)thread;
  (void)text;
}

static inline nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t *text) {
  (void)text;
  return NULL;
}

static inline void nvtxNameCategoryW(uint32_t category, const wchar_t *text) {
  (void)category;
  (void)text;
}

static inline void nvtxDomainNameCategoryW(nvtxDomainHandle_t domain,
                                           uint32_t category,
                                           const wchar_t *text) {
  (void)domain;
  (void)category;
  (void)text;
}

static inline void nvtxNameOsThreadW(uint32_t thread, const wchar_t *text) {
  (void)thread;
  (void)text;
}

static inline void nvtxDomainDestroy(nvtxDomainHandle_t domain) {
  (void)domain;
}

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
