/* The few CUDA or HIP calls that these programs make themselves. They are looked up at run time, so a
 * program builds with a C compiler alone and runs on either kind of GPU, or on none. A real code would
 * call cudaMalloc and launch with <<<>>>: the library takes its memory and its streams just the same.
 */
#ifndef DRIVER_H
#define DRIVER_H

#include <dlfcn.h>
#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    void *library, *context, *copies;
    int is_hip, device;
} gpu;

/* Every argument of these calls travels as one word. */
typedef int (*gpu_function_t)(uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t,
                              uintptr_t, uintptr_t, uintptr_t);
enum { GPU_MOST_ARGUMENTS = 11 };

static inline void gpu_call(const char *cuda, const char *hip, const uintptr_t a[GPU_MOST_ARGUMENTS]) {
    const char *name = gpu.is_hip ? hip : cuda;
    gpu_function_t function = (gpu_function_t)dlsym(gpu.library, name);
    int code = function ? function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10]) : -1;
    if (code == 0) return;
    fprintf(stderr, "the program's own %s failed with code %d\n", name, code);
    shmem_global_exit(2);
}

#define GPU_CALL(cuda, hip, ...)                                         \
    do {                                                                 \
        const uintptr_t gpu_words[GPU_MOST_ARGUMENTS] = {__VA_ARGS__};   \
        gpu_call(cuda, hip, gpu_words);                                  \
    } while (0)
#define WORD(value) ((uintptr_t)(value))

/* Makes the PE's device this thread's. */
static inline void gpu_enter(void) {
    GPU_CALL("cuCtxSetCurrent", "hipSetDevice", gpu.is_hip ? WORD(gpu.device) : WORD(gpu.context));
}

static inline void *gpu_new_stream(void) {
    void *stream;
    GPU_CALL("cuStreamCreateWithPriority", "hipStreamCreateWithPriority", WORD(&stream), 1 /* non-blocking */, 0);
    return stream;
}

/* Call after shmemx_device_init. */
static inline void gpu_attach(void) {
    gpu.is_hip = strcmp(shmemx_device_driver(), "HIP") == 0;
    gpu.device = shmemx_device_id();
    gpu.library = dlopen(gpu.is_hip ? "libamdhip64.so.7" : "libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
    if (!gpu.library) gpu.library = dlopen("libamdhip64.so.6", RTLD_NOW | RTLD_NOLOAD);
    if (!gpu.is_hip) GPU_CALL("cuDevicePrimaryCtxRetain", "", WORD(&gpu.context), WORD(gpu.device));
    gpu_enter();
    gpu.copies = gpu_new_stream();
}

static inline void *gpu_malloc(size_t bytes) {
    void *block;
    GPU_CALL("cuMemAlloc_v2", "hipMalloc", WORD(&block), bytes);
    return block;
}

static inline void gpu_free(void *block) { GPU_CALL("cuMemFree_v2", "hipFree", WORD(block)); }

static inline void gpu_synchronize(void *stream) { GPU_CALL("cuStreamSynchronize", "hipStreamSynchronize", WORD(stream)); }

static inline void gpu_start_copy(void *dest, const void *source, size_t bytes, void *stream) {
    const uintptr_t by_address = 4;
    GPU_CALL("cuMemcpyAsync", "hipMemcpyAsync", WORD(dest), WORD(source), bytes, gpu.is_hip ? by_address : WORD(stream), WORD(stream));
}

/* Between any two buffers, from any thread. */
static inline void gpu_copy(void *dest, const void *source, size_t bytes) {
    if (bytes == 0) return;
    gpu_enter();
    gpu_start_copy(dest, source, bytes, gpu.copies);
    gpu_synchronize(gpu.copies);
}

/* The file is PTX for CUDA, or a code object for HIP. */
static inline void *gpu_load_module(const char *path) {
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *image = (char *)calloc(size + 2, 1);
    void *module;
    if (size <= 0 || fseek(file, 0, SEEK_SET) != 0 || fread(image, size, 1, file) != 1) {
        fprintf(stderr, "cannot read the kernels from %s\n", path);
        shmem_global_exit(2);
    }
    fclose(file);
    GPU_CALL("cuModuleLoadData", "hipModuleLoadData", WORD(&module), WORD(image));
    free(image);
    return module;
}

static inline void *gpu_find_kernel(void *module, const char *name) {
    void *kernel;
    GPU_CALL("cuModuleGetFunction", "hipModuleGetFunction", WORD(&kernel), WORD(module), WORD(name));
    return kernel;
}

/* One block of threads. Each of the kernel's parameters is a word. */
static inline void gpu_launch(void *kernel, unsigned threads, void *stream, const uintptr_t *words, int count) {
    const void *arguments[GPU_MOST_ARGUMENTS];
    for (int i = 0; i < count; i++) arguments[i] = &words[i];
    GPU_CALL("cuLaunchKernel", "hipModuleLaunchKernel", WORD(kernel), 1, 1, 1, threads, 1, 1, 0, WORD(stream), WORD(arguments), 0);
}

static inline void gpu_begin_capture(void *stream) {
    GPU_CALL("cuStreamBeginCapture_v2", "hipStreamBeginCapture", WORD(stream), 0 /* global */);
}

/* Returns a graph that is ready to launch. */
static inline void *gpu_end_capture(void *stream) {
    void *graph, *ready;
    GPU_CALL("cuStreamEndCapture", "hipStreamEndCapture", WORD(stream), WORD(&graph));
    GPU_CALL("cuGraphInstantiateWithFlags", "hipGraphInstantiateWithFlags", WORD(&ready), WORD(graph), 0);
    return ready;
}

static inline void gpu_launch_graph(void *graph, void *stream) { GPU_CALL("cuGraphLaunch", "hipGraphLaunch", WORD(graph), WORD(stream)); }

#endif
