//! `derive(Pod)` and `derive(Zeroable)`. Those of `bytemuck` name that crate, which a user of `shmem-core` need not
//! depend on. These name `shmem_core`, whose doc tests hold what they refuse.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, LitInt, LitStr, Path, Result, Type, parenthesized, parse_quote};

/// Implements `Pod` for a `#[repr(C)]` or `#[repr(transparent)]` struct of `Pod` fields that has no padding.
#[proc_macro_derive(Pod, attributes(bytemuck))]
pub fn derive_pod(item: proc_macro::TokenStream) -> proc_macro::TokenStream {
    syn::parse(item).and_then(|item| pod(&item)).unwrap_or_else(Error::into_compile_error).into()
}

/// Implements `Zeroable`, which `Pod` needs, for a struct of `Zeroable` fields.
#[proc_macro_derive(Zeroable, attributes(bytemuck))]
pub fn derive_zeroable(item: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let zeroable = |item| if_fields_have(&item, quote!(Zeroable));
    syn::parse(item).and_then(zeroable).unwrap_or_else(Error::into_compile_error).into()
}

fn pod(item: &DeriveInput) -> Result<TokenStream> {
    let (name, implementation) = (&item.ident, if_fields_have(item, quote!(Pod))?);
    let refuse = |cause| Err(Error::new_spanned(name, cause));
    match layout(item)? {
        Layout::Dense => Ok(implementation),
        Layout::Open => refuse("Pod needs the same layout in every program; add #[repr(C)]"),
        Layout::C if !item.generics.params.is_empty() => {
            refuse("a generic struct may have padding; use #[repr(transparent)] or #[repr(C, packed)]")
        }
        Layout::C => {
            let types = field_types(item)?;
            Ok(quote! {
                const _: () = ::core::assert!(
                    ::core::mem::size_of::<#name>() == 0 #(+ ::core::mem::size_of::<#types>())*,
                    "Pod allows no padding; reorder the fields, or fill the gaps with fields",
                );
                #implementation
            })
        }
    }
}

/// Implements the trait `marker` on condition that every field has it.
fn if_fields_have(item: &DeriveInput, marker: TokenStream) -> Result<TokenStream> {
    let (name, home, types) = (&item.ident, home_of_traits(item)?, field_types(item)?);
    let (parameters, arguments, conditions) = item.generics.split_for_impl();
    let conditions = conditions.into_iter().flat_map(|clause| &clause.predicates);
    Ok(quote! {
        unsafe impl #parameters #home::#marker for #name #arguments
        where #(#conditions,)* #(#types: #home::#marker,)* {}
    })
}

fn field_types(item: &DeriveInput) -> Result<Vec<&Type>> {
    match &item.data {
        Data::Struct(data) => Ok(data.fields.iter().map(|field| &field.ty).collect()),
        _ => Err(Error::new_spanned(&item.ident, "not all bytes are a value of this type; use a struct")),
    }
}

/// `#[bytemuck(crate = "path")]` serves a project that has renamed the dependency.
fn home_of_traits(item: &DeriveInput) -> Result<Path> {
    let mut home = parse_quote!(::shmem_core);
    for attribute in item.attrs.iter().filter(|attribute| attribute.path().is_ident("bytemuck")) {
        attribute.parse_nested_meta(|option| {
            if !option.path.is_ident("crate") {
                return Err(option.error("the only option is `crate`"));
            }
            home = option.value()?.parse::<LitStr>()?.parse()?;
            Ok(())
        })?;
    }
    Ok(home)
}

enum Layout {
    /// The compiler's choice.
    Open,
    C,
    /// Without padding, whatever the fields.
    Dense,
}

fn layout(item: &DeriveInput) -> Result<Layout> {
    let (mut is_c, mut is_transparent, mut is_packed) = (false, false, false);
    for attribute in item.attrs.iter().filter(|attribute| attribute.path().is_ident("repr")) {
        attribute.parse_nested_meta(|hint| {
            let mut alignment = 1;
            if hint.input.peek(syn::token::Paren) {
                let inside;
                parenthesized!(inside in hint.input);
                alignment = inside.parse::<LitInt>()?.base10_parse::<u64>()?;
            }
            is_c |= hint.path.is_ident("C");
            is_transparent |= hint.path.is_ident("transparent");
            is_packed |= hint.path.is_ident("packed") && alignment == 1;
            Ok(())
        })?;
    }
    Ok(match (is_transparent, is_c, is_packed) {
        (true, ..) | (_, true, true) => Layout::Dense,
        (_, true, false) => Layout::C,
        (_, false, _) => Layout::Open,
    })
}
